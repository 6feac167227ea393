package io.fixdetect.polluters.heap;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Matches the elements of two sets, or the keys of two maps, without their {@code equals}: first the very same objects,
 * then those of the same structure. Positions are indexes into each node's values.
 */
final class ElementMatcher {
    /** Each position of the old node that has a partner, followed by that partner's. */
    final List<Integer> pairs = new ArrayList<>();

    final List<Integer> removed = new ArrayList<>();
    final List<Integer> added = new ArrayList<>();

    ElementMatcher(CapturedObject before, CapturedObject after) {
        if (!haveTheSameKeysInOrder(before, after)) {
            search(before, after);
            return;
        }
        for (int at = before.contentStart(); at < before.values.length; at += before.stride()) {
            pairs.add(at);
            pairs.add(at);
        }
    }

    /** As nearly all have. */
    private static boolean haveTheSameKeysInOrder(CapturedObject before, CapturedObject after) {
        if (before.values.length != after.values.length) {
            return false;
        }
        for (int at = before.contentStart(); at < before.values.length; at += before.stride()) {
            Object old = CapturedObject.resolve(before.values[at]);
            Object now = CapturedObject.resolve(after.values[at]);
            boolean same = (old instanceof CapturedObject one && now instanceof CapturedObject other)
                    ? live(one) == live(other)
                    : Objects.equals(old, now);
            if (!same) {
                return false;
            }
        }
        return true;
    }

    private void search(CapturedObject before, CapturedObject after) {
        IdentityHashMap<Object, Integer> sameObject = new IdentityHashMap<>();
        Map<@Nullable Object, Integer> sameValue = new HashMap<>();
        BitSet taken = new BitSet();
        for (int at = after.contentStart(); at < after.values.length; at += after.stride()) {
            Object key = CapturedObject.resolve(after.values[at]);
            if (key instanceof CapturedObject node) {
                sameObject.put(live(node), at);
            } else {
                sameValue.put(key, at);
            }
        }
        List<Integer> unpaired = new ArrayList<>();
        for (int at = before.contentStart(); at < before.values.length; at += before.stride()) {
            Object key = CapturedObject.resolve(before.values[at]);
            pair(
                    at,
                    key instanceof CapturedObject node ? sameObject.remove(live(node)) : sameValue.remove(key),
                    taken,
                    unpaired);
        }
        Map<Integer, Deque<Integer>> sameStructure = new HashMap<>();
        for (int at = after.contentStart(); at < after.values.length && !unpaired.isEmpty(); at += after.stride()) {
            if (!taken.get(at)) {
                int hash = CapturedValues.hash(after.values[at]);
                sameStructure.putIfAbsent(hash, new ArrayDeque<>());
                requireNonNull(sameStructure.get(hash)).add(at);
            }
        }
        for (int at : unpaired) {
            Deque<Integer> alike = sameStructure.get(CapturedValues.hash(before.values[at]));
            pair(at, alike == null ? null : alike.poll(), taken, removed);
        }
        for (int at = after.contentStart(); at < after.values.length; at += after.stride()) {
            if (!taken.get(at)) {
                added.add(at);
            }
        }
    }

    private static Object live(CapturedObject node) {
        Object live = node.get();
        return live == null ? node : live;
    }

    private void pair(int at, @Nullable Integer partner, BitSet taken, List<Integer> otherwise) {
        if (partner == null) {
            otherwise.add(at);
        } else {
            pairs.add(at);
            pairs.add(partner);
            taken.set(partner);
        }
    }
}
