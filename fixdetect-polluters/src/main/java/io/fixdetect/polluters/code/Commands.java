package io.fixdetect.polluters.code;

import io.fixdetect.polluters.filter.HeapFilter;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Tells a method that is called to change something from one that is called for its result. */
final class Commands {
    private static final Set<String> ADDING = Set.of(
            ("set put add append insert push offer register bind subscribe install enable disable update replace merge"
                            + " increment decrement fill sort configure save store persist enqueue login")
                    .split(" "));
    private static final Set<String> REMOVING =
            Set.of("remove delete pop poll retain unregister deregister unbind unsubscribe uninstall clear reset logout"
                    .split(" "));

    private static final Set<String> COUNTING = Set.of("add", "increment", "decrement");

    private Commands() {}

    /** Such as {@code addAll}, and {@code getAndIncrement} unless it is called for its result, to draw an id. */
    static boolean isNamedAsOne(MethodInsnNode call) {
        List<String> words = HeapFilter.words(call.name);
        if (words.contains("and") && words.contains("get") && usesTheResult(call)) {
            return false;
        }
        String verb = words.get(
                words.size() > 2 && words.get(1).equals("and") && !words.get(2).equals("get") ? 2 : 0);
        return ADDING.contains(verb)
                || REMOVING.contains(verb)
                || (call.owner.startsWith("java/") && verb.equals("compute"));
    }

    private static boolean usesTheResult(MethodInsnNode call) {
        AbstractInsnNode next = call.getNext();
        return next != null && next.getOpcode() != Opcodes.POP && next.getOpcode() != Opcodes.POP2;
    }

    static boolean counts(MethodInsnNode call) {
        return call.owner.startsWith("java/util/concurrent/atomic/")
                && !Collections.disjoint(COUNTING, HeapFilter.words(call.name));
    }

    static boolean onlyRemoves(MethodInsnNode call) {
        return REMOVING.contains(HeapFilter.words(call.name).get(0));
    }

    /** A method that returns nothing is called for its effect. A constructor's effect is its own object. */
    static boolean isOne(MethodInsnNode call) {
        return (call.desc.endsWith(")V") && !call.name.equals("<init>")) || isNamedAsOne(call);
    }

    /** Whether it returns the type that it is called on, as a builder's methods do. */
    static boolean mayBeFluent(MethodInsnNode call) {
        return call.getOpcode() != Opcodes.INVOKESTATIC && call.desc.endsWith(")L" + call.owner + ";");
    }
}
