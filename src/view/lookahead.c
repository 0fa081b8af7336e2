#include "view/lookahead.h"

#include "content/assets/spriteuse.h"
#include "game/entities.h"
#include "game/schedule.h"

void lookaheadTick(Lookahead *ahead, const Stage *stage)
{
	const Content *content = stage->content;
	const Boss *boss = stageBoss(stage) ? stageBoss(stage)->boss.def : NULL;
	if (ahead->wave == stage->wave.number && ahead->boss == boss) {
		return;
	}
	*ahead = (Lookahead){stage->wave.number, boss};
	Arena arena = {0};
	SpriteUse use = spriteUseStart(&arena, content);
	int next = waveFirstPlayed(content, ahead->wave + 1);
	spriteUseAdd(&use, &waveType, stage->wave.def);
	spriteUseAdd(&use, &bossType, boss);
	spriteUseAdd(&use, &waveType, waveListed(content, next));
	spriteUseAdd(&use, &bossType, waveBoss(content, next));
	for (int i = 0; i < content->defs[SECTION_SPRITES].count && !POOL_IS_FULL(ahead->sprites); i++) {
		if (use.sprites[i] && ((const Sprite *)content->defs[SECTION_SPRITES].items[i])->file.path) {
			ahead->sprites.items[ahead->sprites.count++] = i;
		}
	}
	arenaFree(&arena);
}

void lookaheadDraw(DrawList *list, const Lookahead *ahead)
{
	EACH (const int, sprite, ahead->sprites) {
		drawPrefetch(list, *sprite);
	}
}
