/* Opens projects in folders of their own, with a player's folder that is new too. */
#pragma once

#include "editor/project.h"
#include "platform/system/files.h"
#include "support/shell.h"

static inline int useOwnHome(void **state)
{
	(void)state;
	return setenv("XDG_DATA_HOME", tempFolder(), true);
}

static inline Project *openAt(const char *path)
{
	Errors errors = {0};
	Project *project = projectOpen(&(ProjectRequest){path, .assets = {true, INT64_MAX}}, &errors);
	assertThat(project, "%s", bufferText(&errors.text));
	return project;
}

static inline Project *openText(const char *text)
{
	return openAt(writeText(tempFolder(), "mine.json", text));
}

static inline const char *messageOf(Project *project)
{
	const char *message = projectTakeMessage(project);
	return message ? message : "";
}

static inline const char *savedText(Project *project)
{
	assertThat(projectSave(project), "%s", messageOf(project));
	return readText(projectPath(project));
}

static inline Content *loaded(Project *project)
{
	Errors errors = {0};
	Content *content = projectLoad(project, &errors);
	assertThat(content, "%s", bufferText(&errors.text));
	errorsFree(&errors);
	return content;
}

static inline double numberAt(Project *project, const char *address)
{
	return cJSON_GetNumberValue(projectValue(project, address));
}
