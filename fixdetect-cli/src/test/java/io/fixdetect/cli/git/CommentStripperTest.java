package io.fixdetect.cli.git;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.UnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommentStripperTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '^',
            value = {
                "A.java | int a; | /** Why. */~int a; // it's so~~ | true",
                "a.py | a = 1 | # Why.~a = 1  # so | true",
                "docs/a.md | One. | Two. | true",
                "a.js | get('a // b') | get('a // c') | false",
                "a.py | a = '''~# b~''' | a = '''~# c~''' | false",
                "a.py | if a:~  b()~c() | if a:~  b()~  c() | false",
                "a.py | a = 4 // 2 | a = 4 // 3 | false",
                "a.test.js | a() | // @vitest-environment jsdom~a() | false",
                "README.md | >>> a(1) | >>> a(2) | false"
            })
    void twoFilesAreTheSameOnlyIfNoTestCouldTell(String path, String one, String other, boolean same) {
        UnaryOperator<String> code = CommentStripper.removerFor(path).orElseThrow();

        assertThat(code.apply(one.replace('~', '\n')).equals(code.apply(other.replace('~', '\n'))))
                .isEqualTo(same);
    }
}
