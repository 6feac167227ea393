package io.fixdetect.polluters;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Adds calls to {@link Hooks} to existing methods. It adds no member, so reflection and serialisation see the same class.
 * JUnit 4 needs this since it finds no listener by itself, and before 4.13 tells none where a class starts and ends.
 */
final class HookInjector extends ClassVisitor {
    static final String HOOKS = "io/fixdetect/polluters/Hooks";
    static final String TAKES_A_NAME = "(Ljava/lang/String;)V";

    private static final String NOTIFIER = "org/junit/runner/notification/RunNotifier";
    private static final String RUNNER = "org/junit/runners/ParentRunner";
    private static final String DESCRIPTION = "org/junit/runner/Description";
    private static final String FAILURE = "org/junit/runner/notification/Failure";
    private static final String TEST_CLASS = "org/junit/runners/model/TestClass";

    private final String owner;

    /** The places of the methods whose reads and writes are told. */
    private final BitSet accessing;

    private int methods;
    private boolean hasStatics;
    private boolean mayBeLazy;

    private HookInjector(String owner, BitSet accessing, ClassWriter out) {
        super(Opcodes.ASM9, out);
        this.accessing = accessing;
        this.owner = owner;
    }

    /** Whether a field is static, and neither a constant nor the compiler's. */
    static boolean holdsState(int access, String descriptor) {
        boolean constant = (access & Opcodes.ACC_FINAL) != 0
                && (descriptor.length() == 1 || descriptor.equals("Ljava/lang/String;"));
        return (access & (Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC)) == Opcodes.ACC_STATIC && !constant;
    }

    /** Whether a field is one that a getter might fill with an object. */
    private static boolean mayBeLazy(int access, String descriptor) {
        return (access & (Opcodes.ACC_STATIC | Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC)) == Opcodes.ACC_STATIC
                && descriptor.length() > 1;
    }

    static boolean isOfJUnit(String internalName) {
        return internalName.equals(NOTIFIER) || internalName.equals(RUNNER);
    }

    /**
     * Null if the class needs no call or is newer than ASM, and stays as it is.
     *
     * @param hasHooks whether it is one of JUnit's, or has an initialiser of static state
     * @param watchesAccesses whether reads and writes of static fields are told too
     */
    static byte @Nullable [] into(String internalName, byte[] bytes, boolean hasHooks, boolean watchesAccesses) {
        try {
            ClassReader in = new ClassReader(bytes);
            BitSet accessing = watchesAccesses ? StaticAccessScan.methodsOf(in, bytes) : new BitSet();
            if (accessing.isEmpty() && !hasHooks) {
                return null;
            }
            ClassWriter out = new ClassWriter(in, 0);
            in.accept(new HookInjector(internalName, accessing, out), 0);
            return out.toByteArray();
        } catch (MethodTooLargeException | ClassTooLargeException e) {
            return watchesAccesses ? into(internalName, bytes, hasHooks, false) : null;
        } catch (RuntimeException unreadable) {
            return null;
        }
    }

    @Override
    public FieldVisitor visitField(
            int access, String name, String descriptor, @Nullable String signature, @Nullable Object value) {
        hasStatics |= holdsState(access, descriptor);
        mayBeLazy |= mayBeLazy(access, descriptor);
        return super.visitField(access, name, descriptor, signature, value);
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String name, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        MethodVisitor out = super.visitMethod(access, name, descriptor, signature, exceptions);
        boolean accesses = accessing.get(methods++);
        if (owner.equals(NOTIFIER) && (name.equals("fireTestStarted") || name.equals("fireTestFinished"))) {
            return new Calls(out, name.equals("fireTestStarted") ? "junitTestStarted" : "junitTestFinished", "");
        } else if (owner.equals(NOTIFIER) && name.equals("fireTestFailure")) {
            return new Calls(out, "junitTestFailed", "");
        } else if (owner.equals(RUNNER) && name.equals("run") && descriptor.equals("(L" + NOTIFIER + ";)V")) {
            return new Calls(out, "junitClassStarted", "junitClassFinished");
        } else if (name.equals("<clinit>")) {
            out = isOfJUnit(owner) || !hasStatics ? out : new Calls(out, "", "initialised");
        } else if (mayBeLazy && accesses) {
            out = new LazyWriteInjector(owner, out);
        }
        return accesses ? new AccessInjector(out) : out;
    }

    private final class Calls extends MethodVisitor {
        private final String atStart;
        private final String atReturn;

        Calls(MethodVisitor out, String atStart, String atReturn) {
            super(Opcodes.ASM9, out);
            this.atStart = atStart;
            this.atReturn = atReturn;
        }

        @Override
        public void visitCode() {
            super.visitCode();
            call(atStart);
        }

        @Override
        public void visitInsn(int opcode) {
            if (opcode == Opcodes.RETURN) {
                call(atReturn);
            }
            super.visitInsn(opcode);
        }

        private void call(String hook) {
            if (hook.isEmpty()) {
                return;
            }
            if (hook.equals("junitTestFailed")) {
                super.visitVarInsn(Opcodes.ALOAD, 1);
                super.visitMethodInsn(Opcodes.INVOKEVIRTUAL, FAILURE, "getException", "()Ljava/lang/Throwable;", false);
                super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, "testFailed", "(Ljava/lang/Throwable;)V", false);
                return;
            }
            if (owner.equals(NOTIFIER)) {
                super.visitVarInsn(Opcodes.ALOAD, 1);
                super.visitMethodInsn(
                        Opcodes.INVOKEVIRTUAL, DESCRIPTION, "getDisplayName", "()Ljava/lang/String;", false);
            } else if (owner.equals(RUNNER)) {
                super.visitVarInsn(Opcodes.ALOAD, 0);
                super.visitMethodInsn(Opcodes.INVOKEVIRTUAL, RUNNER, "getTestClass", "()L" + TEST_CLASS + ";", false);
                super.visitMethodInsn(Opcodes.INVOKEVIRTUAL, TEST_CLASS, "getName", "()Ljava/lang/String;", false);
            } else {
                super.visitLdcInsn(owner.replace('/', '.'));
            }
            super.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, hook, TAKES_A_NAME, false);
        }

        @Override
        public void visitMaxs(int stack, int locals) {
            super.visitMaxs(stack + 1, locals);
        }
    }
}
