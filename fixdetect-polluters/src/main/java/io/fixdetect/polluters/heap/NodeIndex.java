package io.fixdetect.polluters.heap;

import org.jspecify.annotations.Nullable;

/** Finds the node of a live object. Unlike an {@code IdentityHashMap}, it does not keep the object alive. */
final class NodeIndex {
    private @Nullable Node[] nodes = new Node[1024];
    private int[] hashes = new int[1024];
    private int size;

    @Nullable
    Node find(Object live) {
        int hash = System.identityHashCode(live);
        for (int at = hash & (nodes.length - 1); ; at = (at + 1) & (nodes.length - 1)) {
            Node node = nodes[at];
            if (node == null || (hashes[at] == hash && node.refersTo(live))) {
                return node;
            }
        }
    }

    void add(Node node, Object live) {
        if (2 * ++size > nodes.length) {
            @Nullable Node[] oldNodes = nodes;
            int[] oldHashes = hashes;
            nodes = new Node[2 * oldNodes.length];
            hashes = new int[nodes.length];
            for (int i = 0; i < oldNodes.length; i++) {
                if (oldNodes[i] != null) {
                    put(oldNodes[i], oldHashes[i]);
                }
            }
        }
        put(node, System.identityHashCode(live));
    }

    private void put(Node node, int hash) {
        int at = hash & (nodes.length - 1);
        while (nodes[at] != null) {
            at = (at + 1) & (nodes.length - 1);
        }
        nodes[at] = node;
        hashes[at] = hash;
    }
}
