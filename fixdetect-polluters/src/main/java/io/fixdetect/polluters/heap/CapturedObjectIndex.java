package io.fixdetect.polluters.heap;

import org.jspecify.annotations.Nullable;

/** Finds the node of a live object. Unlike an {@code IdentityHashMap}, it does not keep the object alive. */
final class CapturedObjectIndex {
    private @Nullable CapturedObject[] nodes = new CapturedObject[1024];
    private int[] hashes = new int[1024];
    private int size;

    @Nullable
    CapturedObject find(Object live) {
        int hash = System.identityHashCode(live);
        for (int at = hash & (nodes.length - 1); ; at = (at + 1) & (nodes.length - 1)) {
            CapturedObject node = nodes[at];
            if (node == null || (hashes[at] == hash && node.refersTo(live))) {
                return node;
            }
        }
    }

    void add(CapturedObject node, Object live) {
        if (2 * ++size > nodes.length) {
            @Nullable CapturedObject[] oldNodes = nodes;
            int[] oldHashes = hashes;
            nodes = new CapturedObject[2 * oldNodes.length];
            hashes = new int[nodes.length];
            for (int i = 0; i < oldNodes.length; i++) {
                if (oldNodes[i] != null) {
                    put(oldNodes[i], oldHashes[i]);
                }
            }
        }
        put(node, System.identityHashCode(live));
    }

    private void put(CapturedObject node, int hash) {
        int at = hash & (nodes.length - 1);
        while (nodes[at] != null) {
            at = (at + 1) & (nodes.length - 1);
        }
        nodes[at] = node;
        hashes[at] = hash;
    }
}
