/* Which BulletML loads, and what is said of the rest. */
#include "support/game.h"

#define TOP(commands) "<bulletml><action label='top'>" commands "</action></bulletml>"
#define SHOT "<fire><direction type='absolute'>90</direction><speed>2 * 1.5</speed><bullet/></fire>"

static uint64_t hashOf(const char *xml)
{
	const Content *content = loadBulletMl(xml, "");
	assertThat(content, "%s", loadErrors());
	return content->hash;
}

static const char *repeated(const char *text, int times)
{
	Buffer all = {0};
	while (times-- > 0) {
		bufferPrint(&all, "%s", text);
	}
	const char *kept = scratch("%s", all.bytes);
	bufferFree(&all);
	return kept;
}

TEST(aMistakeIsGivenWithItsPlaceAndCause)
{
	static const char *const cases[][2] = {
		{"", "1:1: error: this is not valid XML: no element found"},
		{"<html/>", "1:1: error: this is not BulletML: it starts with <html>"},
		{"<bulletml><action label='main'/></bulletml>", "1:1: error: there is nothing to run"},
		{"<bulletml type='horizontl'/>", "1:1: error: unknown type \"horizontl\"; did you mean \"horizontal\"?"},
		{TOP("\n <fier/>"), "2:2: error: unknown element \"fier\"; did you mean \"fire\"?"},
		{TOP("\r\n<fire><speed type='sequnce'>1</speed></fire>"),
	     "2:7: error: unknown type \"sequnce\"; did you mean \"sequence\"?"},
		{TOP("\n<actionRef label='toq'/>"), "2:1: error: no <action> has the label \"toq\"; did you mean \"top\"?"},
		{TOP("\n<fireRef label='top'/>"), "no <fire> has the label \"top\"; that label is for <actionRef>"},
		{TOP("\n<fireRef/>"), "2:1: error: this <fireRef> needs a label"},
		{TOP("\n<fire/>"), "2:1: error: this <fire> needs <bullet> or <bulletRef>"},
		{TOP("\n<changeSpeed><speed>1</speed></changeSpeed>"), "2:1: error: this <changeSpeed> needs <term>"},
		{TOP("\n<speed>1</speed>"), "2:1: error: <speed> can't be inside <action>, which holds <action>, <fire>"},
		{TOP("\n<wait><wait>1</wait></wait>"), "2:7: error: <wait> can't be inside <wait>, which holds no elements"},
		{TOP("\n<wait></wait>"), "2:7: error: <wait>: expected a number"},
		{TOP("<wait>1 +\r\n<!-- é --> &#50; * $rnak</wait>"),
	     "2:20: error: <wait>: unknown name \"$rnak\"; did you mean \"$rank\"?"},
		{TOP("\n<wait>9*rank</wait>"), "2:9: error: <wait>: unknown name \"rank\"; BulletML's start with $"},
		{TOP("\n<wait><![CDATA[1 2]]></wait>"), "2:18: error: <wait>: expected an operator"},
		{TOP("\n<fire>\n"), "3:3: error: expected </fire>, to close the one at line 2"},
		{TOP("\n<!-- open"), "2:1: error: this is not valid XML: unclosed token"},
		{"<!DOCTYPE bulletml [<!ENTITY n '9'>]>" TOP("\n<wait>&n;</wait>"),
	     "2:7: error: this is not valid XML: undefined entity"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		assertThat(!loadBulletMl(cases[i][0], ""), "this loads: %s", cases[i][0]);
		assertHolds(loadErrors(), "fire.xml:");
		assertHolds(loadErrors(), cases[i][1]);
	}
	assert_null(loadBulletMl(scratch(TOP("%s"), repeated("<action>", 5000)), ""));
	assertHolds(loadErrors(), "nested deeper than the limit of 64");
}

TEST(whatIsIgnoredIsWarnedOf)
{
	static const char *const cases[][2] = {
		{TOP("\n<action lable='a'/>"), "2:1: warning: the attribute \"lable\" does nothing"},
		{TOP("\n  12"), "2:3: warning: text in <action> does nothing"},
		{TOP("<fire><bullet/>\n<bullet/></fire>"), "2:1: warning: this <bullet> does nothing"},
		{"<bulletml><bullet label='b'/>\n<bullet label='b'/><action label='top'/></bulletml>",
	     "1:11: warning: this <bullet> is never used: the one at line 2"},
	};
	for (int i = 0; i < COUNT_OF(cases); i++) {
		hashOf(cases[i][0]);
		assertHolds(loadErrors(), cases[i][1]);
	}
}

TEST(filesAsPeopleHaveThemMeanTheSame)
{
	const char *const same[] = {
		"<?xml version='1.0' encoding='Shift_JIS'?>\r\n<!-- \x92\x65\x96\x8b -->\r\n" TOP(SHOT) "\r\n\x1a",
		"<?xml version='1.0' encoding='EUC-JP'?><bulletml><action label='top\xc3\xc6'>" SHOT "</action></bulletml>",
		"\xef\xbb\xbf\n<!-- ---- --->\n<?xml version='1.0' encoding='UTF-16'?>" TOP(SHOT),
		"<!DOCTYPE bulletml SYSTEM 'bulletml.dtd' [<!ELEMENT wait (#PCDATA)>]>" TOP(SHOT),
		"<b:bulletml xmlns:b='urn:b' xmlns='urn:b' type='none'><b:action label='top'>" SHOT "</b:action></b:bulletml>",
		scratch(
			TOP("<fire><direction type='absolute'>&#57;0</direction><speed>\n\t2 <!--%s--> *\r\n<![CDATA[1.5]]></speed><bullet></bullet></fire>"),
			repeated("long ", 400)),
	};
	uint64_t plain = hashOf(TOP(SHOT));
	for (int i = 0; i < COUNT_OF(same); i++) {
		assertThat(hashOf(same[i]) == plain, "this differs: %s", same[i]);
		assert_string_equal(loadErrors(), "");
	}
}

TEST(theHashCoversWhatTheFileMeans)
{
	static const char *const files[] = {
		TOP("<wait>1</wait><vanish/>"),
		TOP("<wait>2</wait><vanish/>"),
		TOP("<wait>$rank</wait><vanish/>"),
		TOP("<wait>$rand</wait><vanish/>"),
		TOP("<action><wait>1</wait></action><vanish/>"),
		TOP("<action><wait>1</wait><vanish/></action>"),
		TOP("<action label='a'/><action label='b'/><actionRef label='a'/>"),
		TOP("<action label='a'/><action label='b'/><actionRef label='b'/>"),
		TOP("<fire><direction>3</direction><bullet/></fire>"),
		TOP("<fire><direction type='relative'>3</direction><bullet/></fire>"),
		TOP(SHOT),
		"<bulletml type='horizontal'><action label='top'>" SHOT "</action></bulletml>",
	};
	uint64_t hashes[COUNT_OF(files)];
	for (int i = 0; i < COUNT_OF(files); i++) {
		hashes[i] = hashOf(files[i]);
		for (int earlier = 0; earlier < i; earlier++) {
			assertThat(hashes[earlier] != hashes[i], "%s is like %s", files[i], files[earlier]);
		}
	}
}

TEST(keysThatTheFileDecidesAreRefusedBesideIt)
{
	assert_null(loadBulletMl(TOP(SHOT), "'speed': 100"));
	assertHolds(loadErrors(), "pattern.speed: the BulletML file decides");
	assert_null(loadBulletMl(TOP(SHOT), "'life': 'rank'"));
	assertHolds(loadErrors(), "pattern.life: beside \"bulletml\", this can't be a formula");
	assert_null(loadMod("mod.json", json("{'patterns': {'p': {'scriptedBullet': 'orb'}}}")));
	assertHolds(loadErrors(), "this goes beside \"bulletml\"");
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(aMistakeIsGivenWithItsPlaceAndCause),      cmocka_unit_test(whatIsIgnoredIsWarnedOf),
		cmocka_unit_test(filesAsPeopleHaveThemMeanTheSame),         cmocka_unit_test(theHashCoversWhatTheFileMeans),
		cmocka_unit_test(keysThatTheFileDecidesAreRefusedBesideIt),
	};
	return cmocka_run_group_tests(tests, NULL, NULL);
}
