package io.fixdetect.symptom;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import org.junit.jupiter.api.Test;

class NativeTracesTest {
    private static Symptom symptom(String trace) {
        return Symptoms.of(new TestId("fuzz"), new Failure("", "", trace));
    }

    private static Symptom overflow(String function, int number) {
        return symptom("""
                ==%2$d==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6020000%2$d at pc 0x4f%2$d
                READ of size %2$d at 0x6020000%2$d thread T0
                    #0 0x4a%2$d in __asan_memcpy (/out/fuzz+0x4a%2$d)
                    #1 0x4f%2$d in int img::%1$s<char, (Mode)1>(char const*, unsigned long) /src/build%2$d/png.cc:%2$d:9
                    #2 0x50%2$d in LLVMFuzzerTestOneInput /src/fuzz.cc:8:3
                    #3 0x51%2$d  (/lib/libc.so.6+0x29d8f)

                allocated by thread T0 here:
                    #0 0x4b%2$d in other /src/other.cc:1:1
                """.formatted(function, number));
    }

    @Test
    void aSanitizersReportIsItsErrorAndItsInnermostOwnFrame() {
        assertThat(overflow("readChunk", 12).title()).isEqualTo("heap-buffer-overflow in img.readChunk");
        assertThat(overflow("readChunk", 12).files()).containsExactly("png.cc", "fuzz.cc");
        assertThat(overflow("readChunk", 12).key())
                .isEqualTo(overflow("readChunk", 345).key())
                .isNotEqualTo(overflow("readHeader", 12).key());
    }

    @Test
    void readsTheBacktraceOfGdb() {
        assertThat(symptom("""
                Program received signal SIGSEGV, Segmentation fault.
                #0  __strlen_avx2 () at ../sysdeps/x86_64/strlen.S:74
                #1  0x000055555555514d in greet (name=0x0) at hello.c:4
                #2  0x0000555555555171 in main () at hello.c:9
                """).title()).isEqualTo("SIGSEGV in hello.greet");
    }

    @Test
    void leavesOtherNumberedFramesAlone() {
        assertThat(symptom("RuntimeException: no stock\n#0 /app/Cart.php(12): Cart->add()\n#1 {main}")
                        .frames())
                .isEmpty();
    }
}
