package io.fixdetect.polluters;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Where a method reads a static field of its class and then stores an object in it, as a lazy getter does, this tells {@link
 * Hooks} of the store and of the method's end, when the object is ready.
 */
final class LazyWriteInjector extends MethodVisitor {
    private final String owner;
    private final Set<String> read = new HashSet<>();
    private final Set<String> stored = new LinkedHashSet<>();

    LazyWriteInjector(String owner, MethodVisitor out) {
        super(Opcodes.ASM9, out);
        this.owner = owner;
    }

    @Override
    public void visitFieldInsn(int opcode, String fieldOwner, String field, String descriptor) {
        super.visitFieldInsn(opcode, fieldOwner, field, descriptor);
        if (!fieldOwner.equals(owner) || descriptor.length() == 1) {
            return;
        }
        if (opcode == Opcodes.GETSTATIC) {
            read.add(field);
        } else if (opcode == Opcodes.PUTSTATIC && read.contains(field)) {
            stored.add(field);
            call("stored", field);
        }
    }

    @Override
    public void visitInsn(int opcode) {
        if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
            for (String field : stored) {
                call("returns", field);
            }
        }
        super.visitInsn(opcode);
    }

    private void call(String hook, String field) {
        super.visitLdcInsn(owner.replace('/', '.') + "." + field);
        super.visitMethodInsn(Opcodes.INVOKESTATIC, HookInjector.HOOKS, hook, HookInjector.TAKES_A_NAME, false);
    }

    @Override
    public void visitMaxs(int stack, int locals) {
        super.visitMaxs(stored.isEmpty() ? stack : stack + 1, locals);
    }
}
