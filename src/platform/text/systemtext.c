/* On a desktop every font is a file. */
#include "platform/text/systemtext.h"

Piece systemTextPiece(const TextRun *run, int pixels, bool drawn)
{
	(void)run;
	(void)pixels;
	(void)drawn;
	return (Piece){0};
}
