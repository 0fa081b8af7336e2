/* Endings, credits, tunes, and what a mod says of itself. */
#include "content/load/loader.h"

#define PICTURE NAME_IN(SECTION_SPRITES)

static const Field pageFields[] = {
	{KEY(EndingPage, text), .kind = FIELD_TEXT, .flags = REQUIRED,
     .help = "Its words. {player} is the player's name, and {captures} the captures that call up the last boss."},
	{KEY(EndingPage, speaker), TEXT, .help = "Who says them."},
	{KEY(EndingPage, portrait), PICTURE, .help = "Shown beside them."},
	{KEY(EndingPage, picture), PICTURE, .help = "Replaces the ending's for this page."},
};

static const Type pageType = {TYPE(EndingPage, "page", pageFields, "One page of an ending.")};

static const Field endingFields[] = {
	{KEY(Ending, title), .kind = FIELD_TEXT, .flags = REQUIRED, .help = "Shown over it, and in the list of endings."},
	{KEY(Ending, pilot), TEXT, .help = "It is for the ships with this pilot. A ship that has none gets the first."},
	{KEY(Ending, picture), PICTURE, .help = "1280 x 720 suits it. The words cover its lowest quarter."},
	{KEY(Ending, music), .kind = FIELD_MUSIC, .help = "Replaces the arcade's endingMusic."},
	{KEY(Ending, pages), OBJECT(pageType), .most = MAX_ENDING_PAGES, .flags = REQUIRED, .help = "Shown in turn."},
	{KEY(Ending, lastBoss), OBJECT(pageType), .help = "A further page, if the last boss was beaten."},
	{KEY(Ending, hint), OBJECT(pageType), .help = "A further page, if there is a last boss and it wasn't."},
};

const Type endingType = {
	TYPE(Ending, "ending", endingFields, "What follows the last guardian, for one cat, or a campaign's last win.")};

static const Field creditFields[] = {
	{KEY(Credit, heading), TEXT, .help = "Shown above its lines."},
	{KEY(Credit, picture), PICTURE, .help = "Shown above that."},
	{KEY(Credit, lines), .kind = FIELD_TEXT, .most = 64, .flags = OR_ONE, .help = "{player} is the player's name."},
};

const Type creditType = {TYPE(Credit, "credit", creditFields, "One block of the credits.")};

static const Field tuneFields[] = {
	{KEY(Tune, title), .kind = FIELD_TEXT, .flags = REQUIRED, .help = "Its name in the list."},
	{KEY(Tune, file), .kind = FIELD_MUSIC, .flags = REQUIRED, .help = "What is played."},
	{KEY(Tune, about), TEXT, .help = "A line about it."},
	{KEY(Tune, hint), TEXT, .help = "Where to hear it. With a hint, it is locked until it has been heard in play."},
};

const Type tuneType = {TYPE(Tune, "tune", tuneFields, "A piece in the music room.")};

static const Field aboutFields[] = {
	{KEY(About, title), .kind = FIELD_TEXT, .flags = REQUIRED, .help = "Its name in the Mods menu and the scores."},
	{KEY(About, author), TEXT, .help = "Who made it. A whole game's saves are kept under its title and author."},
	{KEY(About, version), TEXT, .help = "Any text, such as \"1.0\"."},
	{KEY(About, description), TEXT, .help = "A sentence or two for the Mods menu."},
	{KEY(About, picture), .kind = FIELD_IMAGE, .help = "Shown in the Mods menu."},
	{KEY(About, logo), PICTURE, .help = "A whole game's title screen shows it in place of the title."},
	{KEY(About, wholeGame), FLAG,
     .help = "It has its own title screen, ships, ending, campaign and saves. Giving arcade.lastWave says so too."},
};

const Type aboutType = {TYPE(About, "about", aboutFields, "What a mod says of itself.")};
