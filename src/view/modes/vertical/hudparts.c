#include "view/modes/vertical/hudparts.h"

#include "game/schedule.h"
#include "game/ship/pods.h"
#include "game/ship/score.h"

void hudDrawPoints(const Hud *hud, Vec at, TextStyle style, float width, int64_t points)
{
	Digits digits = textThousands(points);
	drawFitted(hud->list, at, style, width, digits.text);
}

void hudDrawChainBars(const Hud *hud, Box bar)
{
	const Scoring *scoring = hud->stage->content->game.scoring;
	const Score *score = &hud->player->score;
	bool drains = hud->view->ticks < hud->view->players[hud->player->index].drainsUntil;
	float left = fraction(score->chainLeft, scoring->chainTime);
	drawBar(hud->list, bar, fraction(score->feed % scoring->chainStep, scoring->chainStep - 1),
	        scoreIsHeld(hud->stage) ? INK_LABEL
	        : drains                ? INK_RED
	                                : INK_GOLD);
	drawBar(hud->list, (Box){bar.x, bar.y + bar.h * 1.4F, bar.w, bar.h / 2}, left, left < 0.3F ? INK_RED : INK_TEXT);
}

bool hudDrawRank(const Hud *hud, Vec left)
{
	const Scoring *scoring = hud->stage->content->game.scoring;
	if (scoring->rankMost == 0 || scoring->rankRise + scoring->rankFall == 0) {
		return false;
	}
	int lit = 3 + (int)roundf(2 * hud->stage->rankShift / scoring->rankMost);
	for (int i = 0; i < 5; i++) {
		float height = 5 + 2.5F * (float)i;
		drawFill(hud->list, (Box){left.x + 6 * (float)i, left.y + 6 - height, 4, height},
		         i >= lit  ? INK_EDGE
		         : lit > 3 ? INK_AMBER
		                   : INK_LABEL);
	}
	return true;
}

void hudDrawKit(const Hud *hud, Box box)
{
	const Kit *kit = &hud->player->kit;
	for (PodKind kind = 0; (int)kind < POWER_UP_COUNT; kind++) {
		Vec at = {box.x + box.h / 2 + box.w / POWER_UP_COUNT * (float)kind, box.y + box.h / 2};
		Color ink = faded(WHITE, kit->levels[kind] ? 1 : 0.3F);
		sceneIcon(hud->scene, podSprite(kind), at, box.h, ink);
		drawText(hud->list, (Vec){at.x + box.h * 0.56F, at.y}, display(floorf(box.h * 0.58F), ink, ALIGN_LEFT), "%d",
		         kit->levels[kind]);
	}
}

void hudDrawTrack(const Hud *hud, Box box, float y)
{
	const Content *content = hud->stage->content;
	int number = hud->stage->wave.number, first = waveFirstOfSector(content, number);
	int count = waveLastOfSector(content, number) - first + 1;
	float pitch = (box.w - 20) / (float)maxInt(1, count - 1);
	drawFill(hud->list, (Box){box.x + 8, y - 1, box.w - 20, 2}, INK_EDGE);
	drawFill(hud->list, (Box){box.x + 8, y - 1, pitch * (float)(number - first), 2}, hud->accent);
	for (int i = 0; i < count; i++) {
		Vec at = {box.x + 8 + pitch * (float)i, y};
		bool isBoss = waveBoss(content, first + i);
		float width = waveEndsSector(content, first + i) ? 22 : isBoss ? 16 : 10;
		if (first + i == number) {
			sceneIcon(hud->scene, SPRITE_DISC, at, width + 7, WHITE);
		}
		Color ink = first + i <= number ? hud->accent : INK_EDGE;
		sceneIcon(hud->scene, SPRITE_DISC, at, width, isBoss && first + i >= number ? INK_RED : ink);
	}
}

void hudDrawComms(const Hud *hud, Box box)
{
	const Speech *speech = &hud->view->speech;
	drawSpeech(hud->scene, box, speech->now.portrait, speech->now.text ? speech->now.text : "Channel open.",
	           speech->now.text ? (size_t)speech->age * 2 : SIZE_MAX);
}
