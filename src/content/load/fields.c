#include "content/load/fields.h"

#include <string.h>

size_t fieldValueSize(const Field *field)
{
	static const size_t sizes[] = {
		[FIELD_WHOLE] = sizeof(int),       [FIELD_NUMBER] = sizeof(float),  [FIELD_SECONDS] = sizeof(int),
		[FIELD_BIG] = sizeof(uint64_t),    [FIELD_FLAG] = sizeof(bool),     [FIELD_PATH] = sizeof(char *),
		[FIELD_VERBATIM] = sizeof(char *), [FIELD_LINE] = sizeof(Line),     [FIELD_TEXT] = sizeof(char *),
		[FIELD_CHOICE] = sizeof(int),      [FIELD_COLOR] = sizeof(Color),   [FIELD_AIM] = sizeof(Aim),
		[FIELD_POINT] = sizeof(Waypoint),  [FIELD_HITBOX] = sizeof(Shape),  [FIELD_IMAGE] = sizeof(Asset),
		[FIELD_SOUND] = sizeof(Asset),     [FIELD_MUSIC] = sizeof(Asset),   [FIELD_PARAMETERS] = sizeof(void *),
		[FIELD_NAME] = sizeof(void *),     [FIELD_OBJECT] = sizeof(void *), [FIELD_BULLETML] = sizeof(void *),
	};
	return field->kind == FIELD_OBJECT && field->most ? field->type->size : sizes[field->kind];
}

bool fieldCanBeNull(const Field *field)
{
	return (field->kind == FIELD_OBJECT || field->kind == FIELD_NAME) && !(field->flags & REQUIRED);
}

size_t fieldSize(const Field *field)
{
	return field->most ? sizeof(AnyList) : fieldValueSize(field);
}

static AnyList listIn(const Field *field, const void *object)
{
	AnyList list;
	memcpy(&list, fieldIn(field, object), sizeof list);
	return list;
}

int fieldItemCount(const Field *field, const void *object)
{
	return listIn(field, object).count;
}

const void *fieldItem(const Field *field, const void *object, int index)
{
	return (const char *)listIn(field, object).items + (size_t)index * fieldValueSize(field);
}

int fieldTargetCount(const Field *field, const void *object)
{
	return field->kind != FIELD_NAME && field->kind != FIELD_OBJECT ? 0
	       : field->most                                            ? fieldItemCount(field, object)
	                                                                : 1;
}

const void *fieldTarget(const Field *field, const void *object, int index)
{
	const void *target = field->most ? fieldItem(field, object, index) : fieldIn(field, object);
	if (field->kind == FIELD_NAME || !field->most) {
		memcpy(&target, target, sizeof target);
	}
	return target;
}

void fieldStoreNumber(const Field *field, void *value, double number)
{
	switch (field->kind) {
	case FIELD_NUMBER:
		*(float *)value = (float)number;
		break;
	case FIELD_SECONDS:
		*(int *)value = isnan(number) ? UNSET : (int)lround(number * TICK_RATE);
		break;
	case FIELD_WHOLE:
	case FIELD_CHOICE:
		*(int *)value = isnan(number) ? UNSET : (int)number;
		break;
	case FIELD_FLAG:
		*(bool *)value = number != 0;
		break;
	case FIELD_AIM:
		*(Aim *)value = (Aim){(int)number, 0};
		break;
	default:
		break;
	}
}

void fieldsInitialise(const Type *type, void *object)
{
	for (const Field *field = type->fields; field < type->fields + type->fieldCount; field++) {
		if (!field->most) {
			fieldStoreNumber(field, fieldIn(field, object), field->initial);
		}
	}
}
