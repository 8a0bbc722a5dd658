package dev.sissa.chess.proof;

import java.util.Arrays;

/**
 * The positions that wait to be expanded, in a binary heap. The lowest rank comes first, and the newest position
 * breaks a tie.
 */
final class Frontier {
    private long[] heap = new long[256];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void add(int node, int rank) {
        if (size == heap.length) {
            heap = Arrays.copyOf(heap, size + size / 2);
        }
        long entry = (long) rank << 32 | Integer.toUnsignedLong(~node);
        int at = size++;
        for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
            heap[at] = heap[(at - 1) / 2];
        }
        heap[at] = entry;
    }

    int take() {
        int node = ~(int) heap[0];
        long entry = heap[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            if (child + 1 < size && heap[child + 1] < heap[child]) {
                child++;
            }
            if (heap[child] > entry) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = entry;
        return node;
    }
}
