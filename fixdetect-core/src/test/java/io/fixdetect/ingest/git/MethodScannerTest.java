package io.fixdetect.ingest.git;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MethodScannerTest {
    /** Each line starts with the method that it is in. */
    @ParameterizedTest
    @ValueSource(strings = {"""
                   |public final class Pool<T> extends Base(x) {
                   |    private static final Map<A, B> SIZES = Map.of(
                   |            new Size(1), size(2));
                   |    enum Kind {
                   |        FAST("f"),
                   |        SLOW(2);
                   |    }
            Pool   |    Pool(int size) {
            Pool   |        this.size = size;
            Pool   |    }
                   |    /** Takes one. */
                   |    @SuppressWarnings("unchecked")
            acquire|    public synchronized <R> List<R> acquire(
            acquire|            Duration wait) throws IOException {
                   |        // Why.
            acquire|        run(() -> {
            acquire|            if (x) { log(\"""
            acquire|void notAMethod() {
            acquire|\"""); }
            acquire|        });
            acquire|    }
                   |    record Lease(int id) {
            close  |        @Override void close() {}
                   |    }
                   |}
            """, """
                   |class Pool(Base):
                   |    size = compute(3)
            acquire|    async def acquire(self,
            acquire|    ):
            acquire|        def inner():
            acquire|            pass
            main   |def main(): run()
                   |main()
            """, """
            Acquire|func (p *Pool) Acquire(ctx Context) error {
            Acquire|\treturn nil
            Acquire|}
                   |type Pool struct {
            """, """
                   |describe('pool', () => {
            helper |  function helper(a) {
            helper |  }
                   |});
            take   |export const take = async (pool) => {
            take   |};
                   |class Pool {
            acquire|  acquire(wait) {
            acquire|    call(wait);
            acquire|  }
            """, """
            Acquire|\tpublic async Task<int> Acquire<T>(int wait)
            Acquire|\t{
            Acquire|\t\treturn 1;
            Acquire|\t}
                   |}
            """, """
            is fast|    @Test fun `is fast`() = runTest {
            is fast|    }
            trim   |    private suspend fun <T> List<T>.trim(): T {
            """})
    void findsTheMethodOfEachLine(String source) {
        MethodScanner scanner = new MethodScanner();
        source.lines()
                .map(line -> line.split("\\|", 2))
                .forEach(line ->
                        assertThat(scanner.next(line[1]).orElse("")).as(line[1]).isEqualTo(line[0].strip()));
    }
}
