#include "base/search.h"

#include <stdbool.h>

Search searchStart(SearchNode *nodes, int count)
{
	for (int i = 0; i < count; i++) {
		nodes[i].cost = UNREACHED;
		nodes[i].place = NO_NODE;
	}
	return (Search){nodes};
}

static bool goesBefore(const SearchNode *nodes, int a, int b)
{
	return nodes[a].rank != nodes[b].rank ? nodes[a].rank < nodes[b].rank : a < b;
}

static void put(SearchNode *nodes, int node, int place)
{
	nodes[place].heap = node;
	nodes[node].place = place;
}

void searchOffer(Search *search, int node, int from, int move, int cost, int estimate)
{
	SearchNode *nodes = search->nodes, *offered = &nodes[node];
	if (cost >= offered->cost) {
		return;
	}
	offered->cost = cost;
	offered->from = from;
	offered->move = move;
	offered->rank = cost + estimate;
	int place = offered->place == NO_NODE ? search->waiting++ : offered->place;
	for (; place > 0 && goesBefore(nodes, node, nodes[(place - 1) / 2].heap); place = (place - 1) / 2) {
		put(nodes, nodes[(place - 1) / 2].heap, place);
	}
	put(nodes, node, place);
}

int searchNext(Search *search)
{
	if (search->waiting == 0) {
		return NO_NODE;
	}
	SearchNode *nodes = search->nodes;
	int next = nodes[0].heap, last = nodes[--search->waiting].heap, place = 0;
	for (int child = 1; child < search->waiting; place = child, child = 2 * place + 1) {
		child += child + 1 < search->waiting && goesBefore(nodes, nodes[child + 1].heap, nodes[child].heap);
		if (goesBefore(nodes, last, nodes[child].heap)) {
			break;
		}
		put(nodes, nodes[child].heap, place);
	}
	put(nodes, last, place);
	nodes[next].place = NO_NODE;
	return next;
}

int searchDepth(const Search *search, int node)
{
	int depth = 0;
	while ((node = search->nodes[node].from) != NO_NODE) {
		depth++;
	}
	return depth;
}
