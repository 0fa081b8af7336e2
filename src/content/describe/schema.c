#include "content/describe/describe.h"

/* Each writes the members of a schema object, as JSON text for cJSON to lay out. */

static void writeText(Buffer *out, const char *key, const char *text)
{
	cJSON *value = cJSON_CreateString(text);
	char *quoted = cJSON_PrintUnformatted(value);
	bufferPrint(out, "\"%s\": %s", key, quoted);
	cJSON_free(quoted);
	cJSON_Delete(value);
}

static void writeChoices(Buffer *out, const Field *field)
{
	for (int i = 0; field->choices[i]; i++) {
		bufferPrint(out, "%s\"%s\"", i ? ", " : "\"enum\": [", field->choices[i]);
	}
	bufferPrint(out, "]");
}

static void writeRange(Buffer *out, const char *type, const Field *field)
{
	bufferPrint(out, "\"type\": \"%s\", \"minimum\": %.10g, \"maximum\": %.10g", type, field->min, field->max);
}

#define PAIR(type) "\"type\": \"array\", \"items\": {\"type\": " type "}, \"minItems\": 2, \"maxItems\": 2"

static void writeValue(Buffer *out, const Field *field)
{
	static const char *const fixed[] = {
		[FIELD_FLAG] = "\"type\": \"boolean\"",
		[FIELD_COLOR] = "\"type\": \"string\", \"format\": \"color-hex\", \"pattern\": \"^#[0-9a-fA-F]{6}$\"",
		[FIELD_POINT] = (PAIR("[\"number\", \"string\"]")),
		[FIELD_HITBOX] = ("\"anyOf\": [{\"type\": \"number\", \"minimum\": 1}, {" PAIR("\"number\"") "}]"),
		[FIELD_PARAMETERS] = "\"type\": \"object\", \"additionalProperties\": {\"type\": [\"number\", \"string\"]}",
		[FIELD_OBJECT] = NULL,
	};
	if (field->kind == FIELD_WHOLE || field->kind == FIELD_NUMBER || field->kind == FIELD_SECONDS) {
		writeRange(out, field->kind == FIELD_WHOLE ? "integer" : "number", field);
	} else if (field->kind == FIELD_CHOICE) {
		writeChoices(out, field);
	} else if (field->kind == FIELD_AIM) {
		bufferPrint(out, "\"anyOf\": [{");
		writeChoices(out, field);
		bufferPrint(out, "}, {");
		writeRange(out, "number", field);
		bufferPrint(out, "}]");
	} else if (field->kind == FIELD_NAME && sections[field->section].inPlace) {
		bufferPrint(out, "\"anyOf\": [{\"type\": \"string\"}, {\"$ref\": \"#/definitions/%s\"}]",
		            sections[field->section].type->name);
	} else if (field->kind == FIELD_OBJECT) {
		bufferPrint(out, "\"allOf\": [{\"$ref\": \"#/definitions/%s\"}]", field->type->name);
	} else {
		bufferPrint(out, "%s", fixed[field->kind] ? fixed[field->kind] : "\"type\": \"string\"");
	}
}

static void writeField(Buffer *out, const Type *type, const Field *field)
{
	Buffer help = {0};
	bufferPrint(&help, field->unit ? "%s (%s)" : "%s", field->help, field->unit);
	bufferPrint(out, ", \"%s\": {", field->key);
	writeText(out, "description", help.bytes);
	bufferFree(&help);
	if (field->kind <= FIELD_SECONDS && !field->most && !isnan(field->initial)) {
		bufferPrint(out, ", \"default\": %.10g", field->initial);
	}
	bool formula = fieldTakesFormula(type, field);
	bool one = !field->most || field->flags & OR_ONE,
		 several = (one && field->most) || fieldCanBeNull(field) || formula;
	bufferPrint(out, several ? ", \"anyOf\": [{" : ", ");
	if (one) {
		writeValue(out, field);
	}
	if (field->most) {
		bufferPrint(out, "%s\"type\": \"array\", \"minItems\": %d, \"maxItems\": %d, \"items\": {", one ? "}, {" : "",
		            field->flags & REQUIRED ? 1 : 0, field->most);
		writeValue(out, field);
		bufferPrint(out, "}");
	}
	bufferPrint(out, "%s%s%s}", formula ? "}, {\"type\": \"string\"" : "",
	            fieldCanBeNull(field) ? "}, {\"type\": \"null\"" : "", several ? "}]" : "");
}

/* Leaves "properties" open. */
static void writeObject(Buffer *out, const Type *type)
{
	writeText(out, "description", type->help);
	bufferPrint(
		out,
		", \"type\": \"object\", \"additionalProperties\": false, \"properties\": {\"note\": {\"description\": \"For people; the game ignores it.\"}");
	for (int i = 0; i < type->fieldCount; i++) {
		writeField(out, type, &type->fields[i]);
	}
}

static bool merges(const Type *type)
{
	Field room[MAX_FIELDS];
	Type file = fileTypeIn(room);
	for (int i = 0; i < file.fieldCount; i++) {
		if (file.fields[i].type == type) {
			return file.fields[i].flags & MERGES;
		}
	}
	return false;
}

static void writeDefinition(Buffer *out, const Type *type)
{
	bufferPrint(out, "\"%s\": {", type->name);
	writeObject(out, type);
	if (describeIsNamed(type)) {
		bufferPrint(
			out,
			", \"like\": {\"description\": \"Starts from another %s.\", \"type\": \"string\"}}, \"if\": {\"required\": [\"like\"]}, \"else\": {",
			type->name);
	} else {
		bufferPrint(out, "}, ");
	}
	bufferPrint(out, "\"required\": [");
	for (int i = 0, count = 0; i < type->fieldCount && !merges(type); i++) {
		if (type->fields[i].flags & REQUIRED) {
			bufferPrint(out, "%s\"%s\"", count++ ? ", " : "", type->fields[i].key);
		}
	}
	bufferPrint(out, describeIsNamed(type) ? "]}}" : "]}");
}

void describeSchema(Buffer *out, bool ofMission)
{
	Field room[MAX_FIELDS];
	Type file = fileTypeIn(room);
	Buffer text = {0};
	bufferPrint(
		&text,
		"{\"$schema\": \"http://json-schema.org/draft-07/schema#\", \"$comment\": \"Written by shooter --schema.\", "
		"\"title\": \"Starclaw data\", \"allowComments\": true, \"allowTrailingCommas\": true, ");
	writeObject(&text, ofMission ? &missionType : &file);
	for (int i = 0; ofMission && i < file.fieldCount; i++) {
		if (!loaderFindField(&missionType, file.fields[i].key)) {
			writeField(&text, &file, &file.fields[i]);
		}
	}
	for (const SectionInfo *section = sections; section < sections + SECTION_COUNT; section++) {
		bufferPrint(
			&text,
			", \"%s\": {\"description\": \"Each %s, by name.\", \"type\": \"object\", \"properties\": {\"note\": {}}, "
			"\"additionalProperties\": {\"$ref\": \"#/definitions/%s\"}}",
			ofMission && section == &sections[SECTION_ENEMIES] ? "enemyTypes" : section->key, section->type->name,
			section->type->name);
	}
	bufferPrint(&text, ", \"$schema\": {\"type\": \"string\"}}, \"definitions\": {");
	Types types = describeTypes();
	for (int i = 0; i < types.count; i++) {
		writeDefinition(&text, types.items[i]);
		bufferPrint(&text, i + 1 < types.count ? ", " : "}}");
	}
	cJSON *schema = cJSON_Parse(text.bytes);
	char *laidOut = cJSON_Print(schema);
	bufferPrint(out, "%s\n", laidOut);
	cJSON_free(laidOut);
	cJSON_Delete(schema);
	bufferFree(&text);
}
