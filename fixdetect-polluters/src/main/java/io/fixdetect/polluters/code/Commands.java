package io.fixdetect.polluters.code;
import io.fixdetect.polluters.filter.HeapFilter;
import java.util.List;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.Opcodes;
import java.util.Set;

/** Tells a method that is called to change something from one that is called for its result. */
final class Commands {
    private static final Set<String> VERBS = Set.of(
            ("set put add append insert push offer register bind subscribe install enable disable update replace merge"
                    + " increment decrement fill sort remove delete pop poll retain unregister deregister unbind"
                    + " unsubscribe uninstall clear reset configure").split(" "));

    private Commands() {}

    /** Such as {@code addAll} and {@code getAndIncrement}. */
    static boolean isNamedAsOne(MethodInsnNode call) {
        List<String> words = HeapFilter.words(call.name);
        return VERBS.contains(words.get(0))
                || (words.size() > 2 && words.get(1).equals("and") && VERBS.contains(words.get(2)))
                || (call.owner.startsWith("java/") && words.get(0).equals("compute"));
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
