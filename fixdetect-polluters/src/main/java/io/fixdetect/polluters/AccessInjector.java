package io.fixdetect.polluters;

import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Tells {@link AccessLog} where a method reads or sets a static field or a system property. Emptying the collection in a
 * field, or setting the atomic or thread-local in it, counts as setting the field. So the call for a read is put in
 * only when the next instructions show that it is one.
 */
final class AccessInjector extends MethodVisitor {
    private static final String LOG = "io/fixdetect/polluters/AccessLog";
    private static final Set<String> RESETS = Set.of("clear", "reset", "remove");
    private static final Set<String> PROPERTY_READERS = Set.of(
            "java/lang/System.getProperty",
            "java/lang/Boolean.getBoolean",
            "java/lang/Integer.getInteger",
            "java/lang/Long.getLong");

    /** The field that was just loaded; -1 if none was. */
    private int loaded = -1;

    /** Its class, if it is an atomic or a thread-local, whose new value may take some instructions to make. */
    private String box = "";

    /** How many of the two steps of {@code field + 1} have followed. */
    private int stepsOfACount;

    AccessInjector(MethodVisitor out) {
        super(Opcodes.ASM9, out);
    }

    /** Whether a static method of the JDK may read or set system properties. */
    static boolean isOnProperties(String owner, String method) {
        return owner.equals("java/lang/System")
                ? method.contains("Propert")
                : method.startsWith("get") && PROPERTY_READERS.contains(owner + "." + method);
    }

    static boolean mayHaveState(String owner) {
        return !owner.startsWith("java/") && !owner.startsWith("org/junit/");
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        boolean endsACount = opcode == Opcodes.PUTSTATIC && stepsOfACount == 2 && loaded == numberOf(owner, name);
        settle(endsACount ? "count" : "read");
        super.visitFieldInsn(opcode, owner, name, descriptor);
        if ((opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC)
                && !endsACount
                && mayHaveState(owner)
                && name.charAt(0) != '$') {

            loaded = numberOf(owner, name);
            boolean isBox =
                    descriptor.startsWith("Ljava/util/concurrent/atomic/") || descriptor.endsWith("ThreadLocal;");
            box = isBox ? descriptor.substring(1, descriptor.length() - 1) : "";
            if (opcode == Opcodes.PUTSTATIC) {
                settle("set");
            }
        }
    }

    private static int numberOf(String owner, String field) {
        return AccessLog.numberOf(owner.replace('/', '.') + "." + field);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        boolean isStatic = opcode == Opcodes.INVOKESTATIC;
        if (loaded >= 0 && (box.isEmpty() || box.equals(owner))) {
            boolean sets =
                    (RESETS.contains(name) && descriptor.equals("()V")) || (box.equals(owner) && name.equals("set"));
            settle(sets && !isStatic ? "set" : "read");
        }
        if (isStatic && isOnProperties(owner, name)) {
            tellOfProperty(owner + "." + name, descriptor);
        }
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }

    private void tellOfProperty(String method, String descriptor) {
        boolean sets = method.equals("java/lang/System.setProperty") || method.equals("java/lang/System.clearProperty");
        if (method.equals("java/lang/System.getProperties") || method.equals("java/lang/System.setProperties")) {
            tellOfAllProperties();
        } else if ((sets || PROPERTY_READERS.contains(method)) && !descriptor.contains(";J)")) {
            // The key is the first of one or two arguments.
            boolean isOnTop = Type.getArgumentCount(descriptor) == 1;
            super.visitInsn(isOnTop ? Opcodes.DUP : Opcodes.DUP2);
            if (!isOnTop) {
                super.visitInsn(Opcodes.POP);
            }
            super.visitMethodInsn(
                    Opcodes.INVOKESTATIC, LOG, sets ? "setProperty" : "readProperty", HookInjector.TAKES_A_NAME, false);
        }
    }

    private void tellOfAllProperties() {
        settle("read");
        loaded = AccessLog.numberOf(AccessLog.ALL_PROPERTIES);
        settle("set");
    }

    private void settle(String access) {
        if (loaded >= 0) {
            if (loaded <= Short.MAX_VALUE) {
                super.visitIntInsn(Opcodes.SIPUSH, loaded);
            } else {
                super.visitLdcInsn(loaded);
            }
            super.visitMethodInsn(Opcodes.INVOKESTATIC, LOG, access, "(I)V", false);
            loaded = -1;
            stepsOfACount = 0;
        }
    }

    private void pass() {
        if (box.isEmpty()) {
            settle("read");
        }
    }

    @Override
    public void visitInsn(int opcode) {
        if (loaded >= 0 && box.isEmpty() && continuesACount(opcode)) {
            stepsOfACount++;
        } else if (box.isEmpty()
                || (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN)
                || opcode == Opcodes.ATHROW) {
            settle("read");
        }
        super.visitInsn(opcode);
    }

    private boolean continuesACount(int opcode) {
        return stepsOfACount == 0
                ? opcode == Opcodes.ICONST_1 || opcode == Opcodes.LCONST_1
                : stepsOfACount == 1 && opcode >= Opcodes.IADD && opcode <= Opcodes.DSUB;
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
        pass();
        super.visitIntInsn(opcode, operand);
    }

    @Override
    public void visitVarInsn(int opcode, int variable) {
        pass();
        super.visitVarInsn(opcode, variable);
    }

    @Override
    public void visitLdcInsn(Object value) {
        pass();
        super.visitLdcInsn(value);
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        settle("read");
        if (arguments.length > 1
                && arguments[1] instanceof Handle target
                && target.getOwner().equals("java/lang/System")
                && target.getName().endsWith("Property")) {
            tellOfAllProperties();
        }
        super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
    }

    /** Other code may jump here, so the call must come before. The label of a {@code new} must also stay with it. */
    @Override
    public void visitLabel(Label label) {
        settle("read");
        super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label label) {
        settle("read");
        super.visitJumpInsn(opcode, label);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        pass();
        super.visitTypeInsn(opcode, type);
    }

    @Override
    public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... labels) {
        settle("read");
        super.visitTableSwitchInsn(min, max, otherwise, labels);
    }

    @Override
    public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] labels) {
        settle("read");
        super.visitLookupSwitchInsn(otherwise, keys, labels);
    }

    @Override
    public void visitMaxs(int stack, int locals) {
        super.visitMaxs(stack + 2, locals);
    }
}
