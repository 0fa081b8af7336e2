#include "content/bulletml/document.h"

#include "base/text.h"

#include <string.h>

const char *const tagNames[TAG_COUNT] = {
	"bulletml",   "bullet",          "action",      "fire",  "bulletRef", "actionRef", "fireRef",
	"repeat",     "changeDirection", "changeSpeed", "accel", "vanish",    "direction", "speed",
	"horizontal", "vertical",        "param",       "wait",  "term",      "times"};

Element *elementChild(const Element *element, Tag tag)
{
	Element *child = element->child;
	while (child && child->tag != tag) {
		child = child->next;
	}
	return child;
}

Element *elementAfter(const Element *element)
{
	if (element->child) {
		return element->child;
	}
	while (element && !element->next) {
		element = element->parent;
	}
	return element ? element->next : NULL;
}

bool elementIsTop(const Element *element)
{
	return element->tag == TAG_ACTION && element->def.name && textStartsWith(element->def.name, "top");
}

uint64_t documentHash(const Element *root)
{
	uint64_t hash = hashInt(0, root->isHorizontal);
	for (const Element *element = root; element; element = elementAfter(element)) {
		const int shape[] = {(int)element->tag,     (int)element->basis,
		                     elementIsTop(element), element->child != NULL,
		                     element->next != NULL, element->target ? element->target->def.index : 0};
		for (int i = 0; i < COUNT_OF(shape); i++) {
			hash = hashInt(hash, shape[i]);
		}
		hash = element->number.formula ? formulaHash(hash, element->number.formula)
		                               : hashFloat(hash, (float)element->number.value);
	}
	return hash;
}
