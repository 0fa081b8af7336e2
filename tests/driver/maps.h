/* A small mission of each kind that has a map, as JSON with ' for ". */
#pragma once

#define SMALL_DECK                                                                                                     \
	"{'kind': 'boarding', 'objectives': [{'description': 'Leave', 'targetName': 'airlock'}], 'map': ["                 \
	"'                ', '                ', '                ', '                ', ' L    C       E ', '################']}"
#define SMALL_BOARD                                                                                                    \
	"{'kind': 'tactics', 'map': ['###########', '#E...s...w#', '#F........#', '#S....o..g#', '###########']}"
