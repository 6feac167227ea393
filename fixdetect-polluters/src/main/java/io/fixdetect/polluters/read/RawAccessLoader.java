package io.fixdetect.polluters.read;

import java.lang.instrument.Instrumentation;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes the one class that calls {@code Unsafe}, and gives it a module of its own. The agent shares the unnamed module
 * with the tests, so whatever was opened to the agent would let a test do what it otherwise cannot.
 */
public final class RawAccessLoader extends ClassLoader {
    private static final String UNSAFE = "jdk/internal/misc/Unsafe";
    private static final String NAME = "io/fixdetect/polluters/read/UnsafeAccess";

    private RawAccessLoader() {
        super(RawAccess.class.getClassLoader());
    }

    public static RawAccess open(Instrumentation jvm) throws ReflectiveOperationException {
        RawAccessLoader loader = new RawAccessLoader();
        jvm.redefineModule(
                Object.class.getModule(),
                Set.of(),
                Map.of("jdk.internal.misc", Set.of(loader.getUnnamedModule())),
                Map.of(),
                Set.of(),
                Map.of());
        byte[] code = write();
        return loader.defineClass(null, code, 0, code.length)
                .asSubclass(RawAccess.class)
                .getConstructor()
                .newInstance();
    }

    private static byte[] write() {
        ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        out.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, NAME, null, "java/lang/Object", new String[] {
            Type.getInternalName(RawAccess.class)
        });
        MethodVisitor constructor = out.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null);
        constructor.visitVarInsn(Opcodes.ALOAD, 0);
        constructor.visitMethodInsn(Opcodes.INVOKESPECIAL, "java/lang/Object", "<init>", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        constructor.visitMaxs(0, 0);
        for (Method method : RawAccess.class.getDeclaredMethods()) {
            String descriptor = Type.getMethodDescriptor(method);
            MethodVisitor body = out.visitMethod(Opcodes.ACC_PUBLIC, method.getName(), descriptor, null, null);
            body.visitMethodInsn(Opcodes.INVOKESTATIC, UNSAFE, "getUnsafe", "()L" + UNSAFE + ";", false);
            int slot = 1;
            for (Type argument : Type.getArgumentTypes(method)) {
                body.visitVarInsn(argument.getOpcode(Opcodes.ILOAD), slot);
                slot += argument.getSize();
            }
            body.visitMethodInsn(Opcodes.INVOKEVIRTUAL, UNSAFE, method.getName(), descriptor, false);
            body.visitInsn(Type.getReturnType(method).getOpcode(Opcodes.IRETURN));
            body.visitMaxs(0, 0);
        }
        return out.toByteArray();
    }
}
