/* Compiles a BulletML document. Whatever a reference leads to becomes a routine, so each element is compiled once. A
 * routine or a bullet's task is given exactly the parameters that it uses. */
#include "content/bulletml/document.h"

/* A call or a shot, whose jump is filled in once the code that it leads to has been written. */
typedef struct {
	int from;
	Element *to;
} Link;

typedef struct {
	Arena *arena;
	ProgramWriter writer;
	Buffer links;
	bool isHorizontal;
	Operand ownParameters[MAX_NUMBERED_PARAMETERS];
} Compiler;

static int emit(Compiler *compiler, Instruction instruction)
{
	return programEmit(&compiler->writer, instruction);
}

static void emitLink(Compiler *compiler, Instruction instruction, Element *to)
{
	instruction.count = (uint8_t)to->parameters;
	bufferAppend(&compiler->links, &(Link){emit(compiler, instruction), to}, sizeof(Link));
}

/* The operand with one more operation applied to it: `kind` with `number` on its right. */
static Operand adjusted(const Compiler *compiler, Operand operand, TermKind kind, double number)
{
	if (!operand.formula) {
		return (Operand){kind == TERM_ADD ? operand.value + number : operand.value * number};
	}
	Formula formula = *operand.formula;
	Buffer terms = {0};
	bufferAppend(&terms, formula.terms.items, (size_t)formula.terms.count * sizeof(Term));
	bufferAppend(&terms, (Term[]){{TERM_NUMBER, .number = number}, {kind}}, 2 * sizeof(Term));
	formula.terms.items = arenaCopy(compiler->arena, terms.bytes, terms.size);
	formula.terms.count += 2;
	formula.line.kind = NO_LINE;
	bufferFree(&terms);
	return (Operand){.formula = arenaCopy(compiler->arena, &formula, sizeof formula)};
}

/* `value` may be NULL. `change` is the element that has the term, if there is one. */
static void emitValue(Compiler *compiler, Instruction instruction, const Element *value, const Element *change)
{
	if (!value) {
		return;
	}
	instruction.basis = (uint8_t)value->basis;
	instruction.a = value->number;
	instruction.b = change ? elementChild(change, TAG_TERM)->number : instruction.b;
	/* A horizontal game is turned a quarter, so that its left is down. */
	if (compiler->isHorizontal && value->tag == TAG_DIRECTION && value->basis == FROM_NOTHING) {
		instruction.a = adjusted(compiler, value->number, TERM_ADD, -90);
	} else if (compiler->isHorizontal && value->tag == TAG_HORIZONTAL) {
		instruction.a = adjusted(compiler, value->number, TERM_MULTIPLY, -1);
	}
	emit(compiler, instruction);
}

static void emitSpeedAndDirection(Compiler *compiler, const Element *element)
{
	emitValue(compiler, (Instruction){DO_SHOT_SPEED}, elementChild(element, TAG_SPEED), NULL);
	emitValue(compiler, (Instruction){DO_SHOT_DIRECTION}, elementChild(element, TAG_DIRECTION), NULL);
}

/* Pushes what `to` uses from the list that starts at `given`. A parameter that is left out is 1. */
static void pushGiven(Compiler *compiler, const Element *to, const Element *given, const Def *place)
{
	for (int i = 0; i < to->parameters; i++, given = given ? given->next : NULL) {
		emit(compiler, (Instruction){DO_PUSH, .a = given ? given->number : (Operand){1}, .place = place});
	}
}

/* Pushes the present parameters again, for an element that is written in place. */
static void pushOwn(Compiler *compiler, const Element *to)
{
	for (int i = 0; i < to->parameters; i++) {
		Operand *own = &compiler->ownParameters[i];
		if (!own->formula) {
			own->formula = formulaOfParameter(compiler->arena, i);
		}
		emit(compiler, (Instruction){DO_PUSH, .a = *own, .place = &to->def});
	}
}

static void emitBody(Compiler *compiler, Element *element, bool isLast);

/* `isLast` means that only a routine's return would follow. */
static void emitElement(Compiler *compiler, Element *element, bool isLast)
{
	Instruction call = {DO_CALL, .flags = isLast ? TAIL : 0, .place = &element->def};
	if (element->target) {
		pushGiven(compiler, element->target, element->child, &element->def);
		emitLink(compiler, call, element->target);
	} else if (element->isShared) {
		pushOwn(compiler, element);
		emitLink(compiler, call, element);
	} else {
		emitBody(compiler, element, isLast);
	}
}

static void emitBullet(Compiler *compiler, Element *bullet)
{
	emitSpeedAndDirection(compiler, bullet);
	if (elementChild(bullet, TAG_ACTION) || elementChild(bullet, TAG_ACTION_REF)) {
		pushOwn(compiler, bullet);
		emitLink(compiler, (Instruction){DO_SHOOT}, bullet);
	} else {
		emit(compiler, (Instruction){DO_SHOOT});
	}
}

static void emitRepeat(Compiler *compiler, const Element *repeat)
{
	int opened = emit(compiler, (Instruction){DO_REPEAT, .flags = AT_LEAST_ONCE,
	                                          .a = elementChild(repeat, TAG_TIMES)->number, .place = &repeat->def});
	EACH_CHILD (Element, child, repeat) {
		if (child->tag != TAG_TIMES) {
			emitElement(compiler, child, false);
		}
	}
	emit(compiler, (Instruction){DO_LOOP, .jump = opened + 1 - programNext(&compiler->writer), .place = &repeat->def});
}

static void emitAccel(Compiler *compiler, const Element *accel)
{
	for (int axis = 0; axis < 2; axis++) {
		emitValue(compiler, (Instruction){DO_CHANGE_DRIFT, .count = (uint8_t)axis},
		          elementChild(accel, axis == compiler->isHorizontal ? TAG_HORIZONTAL : TAG_VERTICAL), accel);
	}
}

static void emitBody(Compiler *compiler, Element *element, bool isLast)
{
	Element *bullet = NULL;
	switch (element->tag) {
	case TAG_ACTION:
		/* Even an empty one uses up its tick, before a bullet's next action. */
		if (!element->child) {
			emit(compiler, (Instruction){DO_WAIT});
		}
		EACH_CHILD (Element, child, element) {
			emitElement(compiler, child, isLast && !child->next);
		}
		break;
	case TAG_FIRE:
		emitSpeedAndDirection(compiler, element);
		bullet = elementChild(element, TAG_BULLET);
		emitElement(compiler, bullet ? bullet : elementChild(element, TAG_BULLET_REF), isLast);
		break;
	case TAG_BULLET:
		emitBullet(compiler, element);
		break;
	case TAG_REPEAT:
		emitRepeat(compiler, element);
		break;
	case TAG_CHANGE_DIRECTION:
		emitValue(compiler, (Instruction){DO_CHANGE_DIRECTION}, elementChild(element, TAG_DIRECTION), element);
		break;
	case TAG_CHANGE_SPEED:
		emitValue(compiler, (Instruction){DO_CHANGE_SPEED}, elementChild(element, TAG_SPEED), element);
		break;
	case TAG_ACCEL:
		emitAccel(compiler, element);
		break;
	case TAG_WAIT:
		emit(compiler, (Instruction){DO_WAIT, .a = element->number});
		break;
	default:
		emit(compiler, (Instruction){DO_VANISH, .flags = LATER});
	}
}

static int routineOf(Compiler *compiler, Element *element)
{
	if (!element->routine) {
		element->routine = programNext(&compiler->writer);
		emitBody(compiler, element, true);
		emit(compiler, (Instruction){DO_RETURN});
	}
	return element->routine;
}

/* As in libbulletml, a bullet runs its actions and then its references, and starts at most one of them on a tick. */
static int taskOf(Compiler *compiler, Element *bullet)
{
	if (bullet->task) {
		return bullet->task;
	}
	bullet->task = programNext(&compiler->writer);
	const Tag order[] = {TAG_ACTION, TAG_ACTION_REF};
	int count = 0;
	for (int i = 0; i < COUNT_OF(order); i++) {
		EACH_CHILD (Element, child, bullet) {
			if (child->tag != order[i]) {
				continue;
			}
			if (count++ > 0) {
				emit(compiler, (Instruction){DO_WAIT, .flags = NEXT_TICK});
			}
			emitElement(compiler, child, false);
		}
	}
	emit(compiler, (Instruction){DO_END});
	return bullet->task;
}

/* The list grows as the code that it asks for is written. */
static void followLinks(Compiler *compiler)
{
	for (size_t at = 0; at < compiler->links.size; at += sizeof(Link)) {
		Link link = *(Link *)(void *)(compiler->links.bytes + at);
		bool isCall = programAt(&compiler->writer, link.from)->opcode == DO_CALL;
		int place = isCall ? routineOf(compiler, link.to) : taskOf(compiler, link.to);
		programAt(&compiler->writer, link.from)->jump = place - link.from;
	}
	bufferFree(&compiler->links);
}

const Program *documentCompile(Arena *arena, Element *root)
{
	Compiler compiler = {arena, .isHorizontal = root->isHorizontal};
	for (Element *element = root; element; element = elementAfter(element)) {
		if (elementIsTop(element)) {
			programStartTask(&compiler.writer);
			pushGiven(&compiler, element, NULL, &element->def);
			emitElement(&compiler, element, false);
			/* As in libbulletml, a firing is over once any one of its top actions is. */
			emit(&compiler, (Instruction){DO_WAIT, .flags = NEXT_TICK});
			emit(&compiler, (Instruction){DO_FINISH});
			emit(&compiler, (Instruction){DO_END});
		}
	}
	followLinks(&compiler);
	return programFinish(&compiler.writer, arena, (Program){.isBulletMl = true});
}
