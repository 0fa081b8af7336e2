#include "screens/editor/actions/share.h"

#include "app/startup.h"
#include "content/pack.h"
#include "platform/system/files.h"
#include "platform/system/sharing.h"

#include <string.h>

enum { SHORTEST_CHAT_LIMIT = 2000, ROOM_FOR_ADDRESS = 100 };

static ContentRequest requestFor(Editor *editor)
{
	const ContentRequest *data = &editor->app->startup->data;
	return (ContentRequest){data->folder, oneFile(editorModPath(editor)), .assets = data->assets};
}

/* The zip goes beside the mod, and has its name. */
void shareZip(Editor *editor)
{
	if (!projectSave(editor->project)) {
		return;
	}
	Arena *arena = &editor->scratch;
	const char *mod = editorModPath(editor);
	int length = (int)(strlen(mod) - (textEndsWith(mod, ".json") ? strlen(".json") : 0));
	const char *out = arenaPrint(arena, "%.*s.zip", length, mod);
	ContentRequest request = requestFor(editor);
	Packing packing = modPack(arena, &request, out);
	if (!packing.isWritten) {
		editorSay(editor, "%s", packing.errors ? "A mod with a mistake can't be packed." : packing.problem);
	} else if (sharingHasFolders()) {
		editorSay(editor, "Packed %s. Anyone can drop it on their game's window.", pathShorten(out));
	} else {
		sharingHandOver(out);
		editorSay(editor, "Downloaded %s. Anyone can drop it on their game's window.", pathName(out));
	}
}

void shareLink(Editor *editor)
{
	if (!projectSave(editor->project)) {
		return;
	}
	ContentRequest request = requestFor(editor);
	Packing packing = modPackLink(&editor->scratch, &request);
	if (packing.errors) {
		editorSay(editor, "A mod with a mistake can't be made into a link.");
	} else if (!packing.isWritten) {
		editorSay(editor, "No link was copied: %s. Share makes a zip instead.", packing.problem);
	} else {
		sharingCopyLink(packing.fragment);
		editorSay(editor, "Copied a link that holds the whole mod, in %s characters.%s%s",
		          textThousands((int64_t)packing.bytes).text,
		          sharingHasFolders() ? " It opens with Mods > Paste a link." : "",
		          packing.bytes + ROOM_FOR_ADDRESS > SHORTEST_CHAT_LIMIT ? " Some chat programs allow only 2,000."
		                                                                 : "");
	}
}
