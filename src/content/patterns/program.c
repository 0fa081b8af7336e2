#include "content/patterns/program.h"

int programNext(const ProgramWriter *writer)
{
	return BUFFER_COUNT(&writer->code, Instruction);
}

int programEmit(ProgramWriter *writer, Instruction instruction)
{
	bufferAppend(&writer->code, &instruction, sizeof instruction);
	return programNext(writer) - 1;
}

Instruction *programAt(const ProgramWriter *writer, int place)
{
	return (Instruction *)(void *)writer->code.bytes + place;
}

void programStartTask(ProgramWriter *writer)
{
	bufferAppend(&writer->tasks, &(int){programNext(writer)}, sizeof(int));
}

Program *programFinish(ProgramWriter *writer, Arena *arena, Program model)
{
	Program *program = NULL;
	if (writer->tasks.size > 0) {
		model.code = arenaCopy(arena, writer->code.bytes, writer->code.size);
		model.tasks.items = arenaCopy(arena, writer->tasks.bytes, writer->tasks.size);
		model.tasks.count = BUFFER_COUNT(&writer->tasks, int);
		program = arenaCopy(arena, &model, sizeof model);
	}
	bufferFree(&writer->code);
	bufferFree(&writer->tasks);
	return program;
}
