package io.fixdetect.polluters.heap;

import io.fixdetect.polluters.code.ClassBytes;
import io.fixdetect.polluters.filter.HeapFilter;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Tells lazy initialisation from a value left behind, both of which fill an empty field, by how its class writes it: a
 * lazy write follows a test of the field or of a flag such as {@code loaded}, and stores no argument. If it can also be set outright, only a value of
 * a class that the lazy method creates counts as lazy.
 */
final class LazyFields {
    private static final Set<String> FLAG_WORDS =
            Set.of("init", "inited", "initialized", "initialised", "loaded", "hash");

    private final Map<Field, Writes> known = new HashMap<>();

    boolean isLazy(Field field, Class<?> value) {
        if (field.getType().isPrimitive() && !isFlag(field.getName())) {
            return false;
        }
        Writes writes = writesOf(field);
        boolean settable = writes.outright || Modifier.isPublic(field.getModifiers());
        return writes.lazily
                && (!settable || field.getType().isPrimitive() || writes.created.contains(Type.getInternalName(value)));
    }

    boolean isFilledOnDemand(Field field) {
        return writesOf(field).lazily;
    }

    private Writes writesOf(Field field) {
        Writes writes = known.get(field);
        if (writes == null) {
            writes = read(field);
            known.put(field, writes);
        }
        return writes;
    }

    private static boolean isFlag(String name) {
        return !Collections.disjoint(FLAG_WORDS, HeapFilter.words(name));
    }

    private static Writes read(Field field) {
        Writes writes = new Writes(field);
        byte[] bytes = ClassBytes.of(field.getDeclaringClass());
        try {
            if (bytes != null) {
                new ClassReader(bytes).accept(writes, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
            }
            return writes;
        } catch (RuntimeException unreadable) {
            return new Writes(field);
        }
    }

    private static final class Writes extends ClassVisitor {
        private final String owner;
        private final String name;
        private final boolean staticObject;
        private final Set<String> created = new HashSet<>();
        private boolean lazily;
        private boolean outright;

        Writes(Field field) {
            super(Opcodes.ASM9);
            owner = Type.getInternalName(field.getDeclaringClass());
            name = field.getName();
            staticObject =
                    Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive();
        }

        @Override
        public @Nullable MethodVisitor visitMethod(
                int access,
                String method,
                String descriptor,
                @Nullable String signature,
                String @Nullable [] exceptions) {
            int arguments =
                    (Type.getArgumentsAndReturnSizes(descriptor) >> 2) - ((access & Opcodes.ACC_STATIC) == 0 ? 0 : 1);
            // Such as add(x), whose list is as much the caller's doing as its own.
            boolean command = staticObject && descriptor.endsWith(")V") && !descriptor.startsWith("()");
            return method.startsWith("<") ? null : new Method(arguments, command);
        }

        private enum Stored {
            NULL,
            ARGUMENT,
            OTHER
        }

        private final class Method extends MethodVisitor {
            private final int arguments;
            private final boolean command;
            private final Set<String> creates = new HashSet<>();
            private Stored top = Stored.OTHER;
            private boolean read;
            private boolean tested;

            Method(int arguments, boolean command) {
                super(Opcodes.ASM9);
                this.arguments = arguments;
                this.command = command;
            }

            @Override
            public void visitFieldInsn(int opcode, String fieldOwner, String field, String descriptor) {
                boolean ours = fieldOwner.equals(owner) && field.equals(name);
                if (opcode == Opcodes.GETSTATIC || opcode == Opcodes.GETFIELD) {
                    read |= ours || (fieldOwner.equals(owner) && descriptor.equals("Z") && isFlag(field));
                } else if (ours && tested && top == Stored.OTHER && !command) {
                    lazily = true;
                    created.addAll(creates);
                } else if (ours && top != Stored.NULL) {
                    outright = true;
                }
                top = Stored.OTHER;
            }

            @Override
            public void visitJumpInsn(int opcode, Label label) {
                tested |= read
                        && (opcode == Opcodes.IFNULL
                                || opcode == Opcodes.IFNONNULL
                                || opcode == Opcodes.IFEQ
                                || opcode == Opcodes.IFNE);
            }

            @Override
            public void visitVarInsn(int opcode, int variable) {
                top = opcode == Opcodes.ALOAD && variable < arguments ? Stored.ARGUMENT : Stored.OTHER;
            }

            @Override
            public void visitInsn(int opcode) {
                top = opcode == Opcodes.ACONST_NULL ? Stored.NULL : Stored.OTHER;
            }

            @Override
            public void visitTypeInsn(int opcode, String type) {
                if (opcode == Opcodes.NEW) {
                    creates.add(type);
                }
            }

            @Override
            public void visitMethodInsn(
                    int opcode, String methodOwner, String method, String descriptor, boolean isInterface) {
                top = Stored.OTHER;
            }

            @Override
            public void visitLdcInsn(Object value) {
                top = Stored.OTHER;
            }
        }
    }
}
