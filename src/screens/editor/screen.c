/* The editor's screen. Each tick it takes in the edited content, brings the film up to date, and runs the panels. */
#include "app/activecontent.h"
#include "app/notice.h"
#include "app/runstore.h"
#include "app/startup.h"
#include "game/schedule.h"
#include "screens/editor/actions/actions.h"
#include "screens/editor/danger.h"
#include "screens/editor/field.h"
#include "screens/editor/handles.h"
#include "screens/editor/panels.h"
#include "screens/editor/testflight.h"
#include "screens/play/play.h"
#include "screens/screens.h"
#include "view/ui/layout.h"

enum { LEAST_WIDTH = 1600, TOOLBAR_HEIGHT = 46, HINTS_HEIGHT = 30, TIMELINE_HEIGHT = 220 };
enum { WAVES_WIDTH = 220, PALETTE_WIDTH = 250, INSPECTOR_WIDTH = 400, DRAG_AFTER = 4, SHIP_HEIGHT = 120 };

static Box viewOfWindow(void)
{
	return layoutView(windowSize(), LEAST_WIDTH);
}

static Panels layOut(Box view)
{
	float top = view.y + TOOLBAR_HEIGHT, foot = view.y + view.h - HINTS_HEIGHT, width = view.w - INSPECTOR_WIDTH;
	float height = foot - TIMELINE_HEIGHT - top, side = WAVES_WIDTH + PALETTE_WIDTH;
	return (Panels){.toolbar = {view.x, view.y, view.w, TOOLBAR_HEIGHT},
	                .waves = {view.x, top, WAVES_WIDTH, height},
	                .palette = {view.x + WAVES_WIDTH, top, PALETTE_WIDTH, height},
	                .field = {view.x + side, top, width - side, height},
	                .inspector = {view.x + width, top, INSPECTOR_WIDTH, foot - top},
	                .timeline = {view.x, top + height, width, TIMELINE_HEIGHT},
	                .hints = {view.x, foot, view.w, HINTS_HEIGHT}};
}

/* An undo or an outside change may have taken away what was chosen. */
static void checkChoice(Editor *editor)
{
	const Boss *boss = editorBoss(editor);
	const Group *group = editorGroup(editor);
	Choice choice = editor->choice;
	bool isThere = choice.kind == CHOSE_WAVE || group || (choice.kind == CHOSE_BOSS && boss) ||
	               (choice.kind == CHOSE_ATTACK && boss && choice.index < boss->phases.count);
	if (!isThere) {
		editorChoose(editor, CHOSE_WAVE, 0);
	} else if (group && (group->route.path != PATH_SPLINE || choice.point >= group->route.points.count)) {
		editor->choice.point = UNSET;
	}
}

/* The project watches only the text. */
static void watchAssets(Editor *editor)
{
	FileWatch *watch = &editor->app->active->watch;
	if (editor->ticks++ % TICKS_A_LOOK == 0) {
		uint64_t before = watch->assets;
		fileWatchLook(watch);
		watch->loaded = watch->seen;
		if (watch->assets != before) {
			projectReload(editor->project);
		}
	}
}

static void takeContent(Editor *editor)
{
	watchAssets(editor);
	Content *content = projectTick(editor->project);
	const char *message = projectTakeMessage(editor->project);
	if (message) {
		editorSay(editor, "%s", message);
	}
	if (content && content->mission) {
		contentFree(content);
		noticeShow(editor->app, "This is now a mission, which is edited as text.");
		actionsLeave(editor);
	} else if (content) {
		dangerForget(editor);
		activeUse(editor->app, content, (ContentPaths){0});
		testFlightEnd(editor);
		editor->hasContent = editor->filmIsStale = true;
	}
}

static void refresh(Editor *editor)
{
	takeContent(editor);
	const Content *content = editor->app->content;
	editor->wantedWave = minInt(editor->wantedWave, waveLastListed(content));
	if (editor->wave != editor->wantedWave) {
		editor->wave = editor->wantedWave;
		editor->filmIsStale = editor->choiceIsNew = true;
		uiListReveal(&editor->waveRows, editor->wave - 1);
		/* A boss starts out of sight. */
		editor->playhead = editorBoss(editor) ? BOSS_SHOWN_AT : editor->playhead;
	}
	if (editor->filmIsStale) {
		dangerForget(editor);
		filmStart(&editor->film, content, editorSetup(editor), editor->ship);
		editor->filmIsStale = false;
		checkChoice(editor);
	}
	if (editor->choiceIsNew) {
		inspectorShow(editor->inspector, editor->hasContent ? editorAddress(editor) : "");
		timeBarsReveal(editor);
		editor->choiceIsNew = false;
	}
	filmRecord(&editor->film);
	if (editor->isPlaying && editor->playhead < editor->film.length) {
		editor->playhead++;
	} else if (editor->film.isDone) {
		editor->isPlaying = false;
	}
	filmSeek(&editor->film, editor->playhead);
	editor->backdrop = (Backdrop){0};
	backdropTick(&editor->backdrop, editor->film.stage);
}

/* A whole drag is one step to undo, and Esc takes it back. */
static void endDrag(Editor *editor, const Desk *desk)
{
	if (editor->drag.kind != DRAG_NONE && deskKey(desk, "Escape")) {
		projectCancelStep(editor->project);
		editor->drag.kind = DRAG_NONE;
	} else if (editor->drag.kind != DRAG_NONE && !desk->held) {
		projectEndStep(editor->project);
		editor->drag.kind = DRAG_NONE;
	}
}

static void runPanels(Editor *editor)
{
	Ui *ui = &editor->ui;
	const Desk *desk = &editor->app->commands->desk;
	bool wasDragging = editor->drag.kind != DRAG_NONE;
	editor->hint = NULL;
	editor->drag.hasMoved |= !vecWithin(desk->pointer, editor->drag.from, DRAG_AFTER);
	uiBegin(ui, editor->app->content, desk, viewOfWindow());
	popupTick(editor);
	inspectorTick(editor->inspector, ui, editor->project, editor->panels.inspector);
	if (editor->hasContent) {
		paletteTick(editor);
		waveListTick(editor);
		timeBarsTick(editor);
	}
	toolbarTick(editor);
	fieldOverlayTick(editor);
	if (editor->hasContent) {
		handlesTick(editor);
		paletteDrawDragged(editor);
	}
	hintsTick(editor);
	uiEnd(ui);
	if (!wasDragging) {
		actionsTakeKeys(editor);
	}
	endDrag(editor, desk);
}

static void logic(App *app)
{
	Editor *editor = screenState(app, &editorScreen);
	arenaFree(&editor->scratch);
	if (editor->isFlying) {
		testFlightLogic(editor);
		return;
	}
	editor->panels = layOut(viewOfWindow());
	refresh(editor);
	runPanels(editor);
	if (editor->isLeaving) {
		dangerForget(editor);
		modsShow(app, projectPath(editor->project));
	} else if (editor->hasContent) {
		dangerWork(editor);
	}
}

static void draw(App *app)
{
	Editor *editor = screenState(app, &editorScreen);
	DrawList *list = app->list;
	if (editor->isFlying) {
		testFlightDraw(editor);
		return;
	}
	drawBegin(list, viewOfWindow());
	drawRegion(list, list->view);
	drawFill(list, boxGrown(list->view, 2), INK_DEEP);
	if (editor->hasContent) {
		fieldDraw(editor, list);
	}
	drawRegion(list, list->view);
	uiDraw(&editor->ui, list);
}

static void closeEditor(void *state)
{
	Editor *editor = state;
	dangerForget(editor);
	projectClose(editor->project);
	inspectorFree(editor->inspector);
	filmFree(&editor->film);
	uiFree(&editor->ui);
	arenaFree(&editor->scratch);
	bufferFree(&editor->message);
}

static void keepWork(void *state)
{
	projectKeepWork(((Editor *)state)->project);
}

static bool hidesPointer(const App *app)
{
	return ((const Editor *)screenState(app, &editorScreen))->isFlying;
}

/* The editor itself takes a finger as a mouse. */
static void planTouch(const App *app, TouchPlan *plan)
{
	plan->gesture = GESTURE_TAP;
	if (((const Editor *)screenState(app, &editorScreen))->isFlying) {
		playPlanTouch(app, plan, "Back");
	}
}

const Delegate editorScreen = {logic,
                               draw,
                               sizeof(Editor),
                               .close = closeEditor,
                               .hidesPointer = hidesPointer,
                               .planTouch = planTouch,
                               .keepWork = keepWork};

bool editorOpenNew(App *app, const char *path, const char *title, bool copiesGame)
{
	const Startup *startup = app->startup;
	Errors errors = {0};
	Project *project =
		projectOpen(&(ProjectRequest){path, startup->data.folder, startup->data.assets, copiesGame, title}, &errors);
	if (!project) {
		noticeShow(app, "%.*s", (int)strcspn(bufferText(&errors.text), "\n"), bufferText(&errors.text));
	}
	errorsFree(&errors);
	if (!project) {
		return false;
	}
	runEnd(app, true);
	activeUseOwn(app);
	/* The project watches the files from here on. */
	app->active->paths.isOnDisk = false;
	Editor *editor = screenSwitch(app, &editorScreen, NULL);
	editor->app = app;
	editor->project = project;
	editor->inspector = inspectorCreate();
	editor->difficulty = NORMAL;
	editor->ship = (Vec){FIELD_MIDDLE, FIELD_HEIGHT - SHIP_HEIGHT};
	editor->panels = layOut(viewOfWindow());
	editor->wave = 1;
	editor->filmIsStale = true;
	editorChooseWave(editor, 1);
	testFlightEnd(editor);
	refresh(editor);
	return true;
}

bool editorOpen(App *app, const char *path)
{
	return editorOpenNew(app, path, NULL, false);
}
