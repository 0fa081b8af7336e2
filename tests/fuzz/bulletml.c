/* A BulletML file: it is refused, or plays without harm. */
#include "fuzz/fuzz.h"
#include "support/invent.h"

enum { TICKS = 160, LOOK_EVERY = 20, WORK = 400000 };

bool fuzzBulletMl(const Buffer *input)
{
	const Content *content = loadBulletMl(input->bytes, "'twin': true");
	if (!content) {
		return false;
	}
	Stage *stage = playWave(content, 1);
	stage->listener = (Listener){0};
	stage->workLeft = WORK;
	while (stage->tick < TICKS && stage->status == STAGE_PLAYING && !stageIsSpent(stage)) {
		run(LOOK_EVERY, 0);
		int placed = 0;
		EACH_BLOCK (const BulletBlock, block, stage->bullets) {
			EACH_BULLET (lane, block) {
				placed += isfinite(block->x[lane] + block->y[lane]);
			}
		}
		assert_int_equal(placed, stage->bullets->count);
	}
	return true;
}

/* Few changes to bytes leave XML valid, so most put a command or a number after some tag. */
size_t mutateXml(char *text, size_t size, size_t room, Random *random)
{
	static const char *const numbers[] = {"0",     "-1", "1",   "7",        "1e9", "-1e30",
	                                      "1e-30", "$1", "$16", "$rand*99", "1/0", "$2*$2"};
	static const char *const types[] = {"aim", "absolute", "relative", "sequence"};
	static const char *const labels[] = {"top", "probe", "spiral", "shot"};
	const char *a = ONE_OF(numbers, random), *b = ONE_OF(numbers, random), *type = ONE_OF(types, random),
			   *label = ONE_OF(labels, random);
	Buffer part = {0};
	switch (randomInt(random, 0, 11)) {
	case 0:
		bufferPrint(&part, "%s*", a);
		break;
	case 1:
		bufferPrint(&part, "<wait>%s</wait>", a);
		break;
	case 2:
		bufferPrint(&part, "<actionRef label='%s'><param>%s</param></actionRef>", label, a);
		break;
	case 3:
		bufferPrint(&part, "<repeat><times>%s</times><action label='%s'></action></repeat>", a, label);
		break;
	case 4:
		bufferPrint(
			&part,
			"<fire><speed type='%s'>%s</speed><bullet><direction>%s</direction><action></action></bullet></fire>", type,
			a, b);
		break;
	case 5:
		bufferPrint(&part, "<changeDirection><direction type='%s'>%s</direction><term>%s</term></changeDirection>",
		            type, a, b);
		break;
	case 6:
		bufferPrint(&part, "<changeSpeed><speed type='%s'>%s</speed><term>%s</term></changeSpeed>", type, a, b);
		break;
	case 7:
		bufferPrint(&part, "<accel><vertical type='%s'>%s</vertical><term>%s</term></accel>", type, a, b);
		break;
	default:
		return LLVMFuzzerMutate((uint8_t *)text, size, room);
	}
	size_t from = (size_t)randomInt(random, 0, (int)size);
	char *at = memchr(text + from, '>', size - from);
	if (at && size + part.size <= room) {
		at++;
		memmove(at + part.size, at, size - (size_t)(at - text));
		memcpy(at, part.bytes, part.size);
		size += part.size;
	}
	bufferFree(&part);
	return size;
}
