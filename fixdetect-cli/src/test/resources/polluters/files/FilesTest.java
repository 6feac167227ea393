package d;

import java.io.IOException;
import java.nio.file.*;
import org.junit.jupiter.api.*;

@TestMethodOrder(MethodOrderer.MethodName.class)
class FilesTest {
    @Test void a_rests() {}
    @Test void b_edits() throws IOException { Files.writeString(Path.of("data/deep/7.txt"), "new"); }
    @Test void c_rests() {}
    @Test void d_makesAFolder() throws IOException { Files.createDirectory(Path.of("data/new")); }
    @Test void e_rests() {}
    @Test void f_writesIntoIt() throws IOException { Files.writeString(Path.of("data/new/a.txt"), "x"); }
    @Test void g_cleansUp() throws IOException { Files.delete(Files.createFile(Path.of("data/deep/gone.txt"))); }
    @Test void h_deletesWhileInterrupted() throws IOException { Files.delete(Path.of("data/deep/8.txt")); Thread.currentThread().interrupt(); }
    @Test void i_rests() {}
}
