package io.fixdetect.polluters;

import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * Finds the methods that may use a static field or a system property, by a search of their bytes. Most use none, and
 * decoding their instructions to learn that would be most of the agent's cost in a short run. An operand that looks like
 * such an instruction only has a method decoded in vain.
 */
final class StaticAccessScan {
    private static final int FIELD = 9;
    private static final int METHOD = 10;
    private static final int INTERFACE_METHOD = 11;

    private final ClassReader in;
    private final byte[] bytes;

    private final char[] buffer;
    private final boolean namesSystem;

    private StaticAccessScan(ClassReader in, byte[] bytes) {
        this.in = in;
        this.bytes = bytes;

        this.namesSystem = new String(bytes, 0, in.header, StandardCharsets.ISO_8859_1).contains("java/lang/System");
        this.buffer = new char[in.getMaxStringLength()];
    }

    /** The places of those methods in the class file. */
    static BitSet methodsOf(ClassReader in, byte[] bytes) {
        return new StaticAccessScan(in, bytes).scan();
    }

    private BitSet scan() {
        BitSet found = new BitSet();
        int at = in.header + 8 + 2 * in.readUnsignedShort(in.header + 6);
        // Fields and methods are laid out alike.
        for (int table = 0; table < 2; table++) {
            int members = in.readUnsignedShort(at);
            at += 2;
            for (int member = 0; member < members; member++) {
                int attributes = in.readUnsignedShort(at + 6);
                at += 8;
                for (; attributes > 0; attributes--) {
                    if (in.readUTF8(at, buffer).equals("Code") && hasAnAccess(at + 14, in.readInt(at + 10))) {
                        found.set(member);
                    }
                    at += 6 + in.readInt(at + 2);
                }
            }
        }
        return found;
    }

    private boolean hasAnAccess(int code, int length) {
        boolean found = false;
        for (int at = code; at < code + length - 2; at++) {
            int opcode = bytes[at] & 0xFF;
            if (opcode >= Opcodes.GETSTATIC && opcode <= Opcodes.INVOKEDYNAMIC) {
                found |= isAnAccess(opcode, in.readUnsignedShort(at + 1));
            }
        }
        return found;
    }

    private boolean isAnAccess(int opcode, int constant) {
        if (opcode == Opcodes.INVOKEDYNAMIC) {
            // It may be a reference to a method that sets a property.
            return namesSystem;
        }
        boolean onAField = opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC;
        int item =
                (onAField || opcode == Opcodes.INVOKESTATIC) && constant < in.getItemCount() ? in.getItem(constant) : 0;
        int tag = item == 0 ? 0 : bytes[item - 1];
        if (onAField ? tag != FIELD : tag != METHOD && tag != INTERFACE_METHOD) {
            return false;
        }
        String owner = in.readClass(item, buffer);
        if (AccessInjector.mayHaveState(owner)) {

            return onAField;
        }
        return !onAField
                && AccessInjector.isOnProperties(
                        owner, in.readUTF8(in.getItem(in.readUnsignedShort(item + 2)), buffer));
    }
}
