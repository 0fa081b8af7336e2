#include "content/describe/describe.h"

static void writeValue(Buffer *out, const Field *field)
{
	static const char *const fixed[FIELD_OBJECT + 1] = {
		[FIELD_FLAG] = "`true` or `false`",
		[FIELD_TEXT] = "text",
		[FIELD_VERBATIM] = "text",
		[FIELD_LINE] = "a [script line](missions.md#scripts)",
		[FIELD_COLOR] = "`\"#rrggbb\"`",
		[FIELD_POINT] = "`[x, y]` ƒ",
		[FIELD_HITBOX] = "a radius, or `[width, height]`",
		[FIELD_PARAMETERS] = "numbers or formulas, by name",
		[FIELD_PATH] = "a path",
		[FIELD_IMAGE] = "a path",
		[FIELD_SOUND] = "a path",
		[FIELD_MUSIC] = "a path",
		[FIELD_BULLETML] = "a path",
	};
	const Type *type = field->kind == FIELD_NAME ? sections[field->section].type : field->type;
	if (type) {
		bufferPrint(out, "[%s](#%s)%s", type->name, type->name,
		            field->kind != FIELD_NAME          ? ""
		            : sections[field->section].inPlace ? " or its name"
		                                               : " name");
	} else if (field->choices) {
		for (int i = 0; field->choices[i]; i++) {
			bufferPrint(out, "%s`%s`", i ? ", " : "", field->choices[i]);
		}
		bufferPrint(out, "%s", field->kind == FIELD_AIM ? " or degrees" : "");
	} else if (fixed[field->kind]) {
		bufferPrint(out, "%s", fixed[field->kind]);
	} else {
		bufferPrint(out, "%.10g to %.10g%s%s", field->min, field->max, field->unit ? " " : "",
		            field->unit                  ? field->unit
		            : field->kind == FIELD_WHOLE ? ", whole"
		                                         : "");
	}
}

static void writeDefault(Buffer *out, const Field *field)
{
	if (field->flags & REQUIRED) {
		bufferPrint(out, "required");
	} else if (field->most || isnan(field->initial) || (field->choices && field->initial < 0)) {
		return;
	} else if (field->choices) {
		bufferPrint(out, "`%s`", field->choices[(int)field->initial]);
	} else if (field->kind == FIELD_FLAG) {
		bufferPrint(out, "`%s`", field->initial != 0 ? "true" : "false");
	} else if (field->kind <= FIELD_SECONDS) {
		bufferPrint(out, "%.10g", field->initial);
	}
}

static void writeTable(Buffer *out, const Type *type, bool showsDefaults)
{
	bufferPrint(out, "\n## %s\n\n%s%s%s\n\n| key | value | default | meaning |\n|---|---|---|---|\n", type->name,
	            type->help, describeIsNamed(type) ? " It can be `like` another." : "",
	            type->variables ? " A value marked ƒ can be a [formula](patterns.md#formulas)." : "");
	for (const Field *field = type->fields; field < type->fields + type->fieldCount; field++) {
		bufferPrint(out, "| `%s` | ", field->key);
		if (field->most) {
			bufferPrint(out, "%s of up to %d: ", field->flags & OR_ONE ? "one, or a list" : "a list", field->most);
		}
		writeValue(out, field);
		bufferPrint(out, "%s | ", fieldTakesFormula(type, field) ? " ƒ" : "");
		if (showsDefaults) {
			writeDefault(out, field);
		}
		bufferPrint(out, " | %s |\n", field->help);
	}
}

void describeReference(Buffer *out)
{
	bufferPrint(out,
	            "# Data reference\n\n<!-- Written by shooter --reference, from the tables in src/content/. -->\n\n"
	            "Every key of the JSON files. [The data format](data.md) has the rules that hold for all of them.\n");
	Field room[MAX_FIELDS];
	Type file = fileTypeIn(room);
	writeTable(out, &file, false);
	for (const SectionInfo *section = sections; section < sections + SECTION_COUNT; section++) {
		bufferPrint(out, "| `%s` | by name: [%s](#%s) |  | %s |\n", section->key, section->type->name,
		            section->type->name, section->type->help);
	}
	Types types = describeTypes();
	EACH (const Type *, type, types) {
		writeTable(out, *type, true);
	}
}
