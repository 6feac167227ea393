package io.fixdetect.symptom;

import static io.fixdetect.symptom.Failures.jvm;
import static io.fixdetect.symptom.Failures.key;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** In each producer's words: a flake, the same flake on another line and with other values, and a break. */
class AssertionsAndWaitsTest {
    private static final String TEST = "shop.PoolTest#drains";
    private static final String IN_TEST = "shop.PoolTest.drains";

    private static final String JVM = "java.lang.AssertionError: %s\n\tat shop.PoolTest.drains(PoolTest.java:LINE)";
    private static final String JVM_ERROR = "%s\n\tat shop.PoolTest.drains(PoolTest.java:LINE)";
    private static final String JS = "%s\n    at /ci/pool.test.js:LINE:3";
    private static final String DOT_NET = "%s\n   at Shop.PoolTests.Drains() in /ci/PoolTests.cs:line LINE";
    private static final String GO = "    pool_test.go:LINE: %s";
    private static final String TESTIFY = "pool_test.go:LINE:\n\tError Trace:\t/ci/pool_test.go:LINE\n\tError:  \t%s";
    private static final String PYTEST = "def drains():\n>       %s\n\ntests/test_pool.py:LINE: AssertionError";
    private static final String PYTEST_SHORT = "tests/test_pool.py:LINE: in drains\n    %s";
    private static final String UNITTEST =
            "Traceback (most recent call last):\n  File \"/ci/test_pool.py\", line LINE, in drains\n    %s";
    private static final String RSPEC = "Failure/Error: %s\n./spec/pool_spec.rb:LINE:in `block (2 levels)'";

    /** The columns after the frame are the flake, the flake again and the break. A tilde ends a line. */
    private static Stream<Arguments> rows(String producer, String frame, String rows) {
        return rows.lines().map(row -> {
            List<String> traces = Stream.of(row.split(" ; "))
                    .map(text -> frame.formatted(text.strip().replace('~', '\n')))
                    .toList();
            return arguments(producer, traces.get(0), traces.get(1), traces.get(2));
        });
    }

    static Stream<Arguments> failures() {
        return Stream.of(
                        rows("JUnit and TestNG", JVM, """
                        expected: <4> but was: <3> ; expected: <4> but was: <0> ; expected: <90> but was: <80>
                        expected:<1> but was:<0> ; expected:<1> but was:<2> ; expected:<2> but was:<0>
                        expected: <12> but was: <3> ; expected: <12> but was: <10> ; expected: <25> but was: <3>
                        expected: <201> but was: <503> ; expected: <201> but was: <429> ; expected: <404> but was: <503>
                        expected: <the pool is open and ready> but was: <a> ; expected: <the pool is open and ready> but was: <b> ; expected: <your order has been shipped> but was: <a>
                        expected:<[the pool is open and ready]> but was:<[a]> ; expected:<...is open and ready[]> but was:<...is open and ready[!]> ; expected:<[paid]> but was:<[a]>
                        expected:<27656> but was:<27657> ; expected:<973> but was:<975> ; expected:<0> but was:<1>
                        expected:<97> but was:<100> ; expected:<94> but was:<100> ; expected:<PAID> but was:<NEW>
                        expected:<[pai]d> but was:<[ol]d> ; expected:<[paid]> but was:<[new]> ; expected:<[a]> but was:<[b]>
                        expected:<ea12f500-24b0> but was:<1> ; expected:<3a43fe00-4870> but was:<2> ; expected null, but was:<3>
                        expected:<Ann Lee> but was:<> ; expected:<Bo Diaz> but was:<> ; expected:<Welcome> but was:<>
                        expected: not equal but was: <7> ; expected: not equal but was: <8> ; expected: not <null>
                        expected [4] but found [3] ; expected [4] but found [2] ; expected [true] but found [false]
                        idleCount ==> expected: <1> but was: <0> ; idleCount ==> expected: <1> but was: <5> ; busyCount ==> expected: <1> but was: <0>
                        Expected the key to be gone ; Expected the key to be gone ; Expected the bucket to be gone
                        """),
                        rows("AssertJ and Hamcrest", JVM, """
                        ~expected: 4~ but was: 3 ; ~expected: 4~ but was: 1 ; ~expected: 90~ but was: 80
                        ~Expecting actual:~  5~to be less than:~  4 ; ~Expecting actual:~  6~to be less than:~  4 ; ~Expecting actual:~  3~to be greater than:~  4
                        ~Expecting actual not to be empty ; ~Expecting actual not to be empty ; ~Expecting actual not to be null
                        ~Expected size: 3 but was: 1 in:~[a] ; ~Expected size: 3 but was: 2 in:~[b, c] ; ~Expecting empty but was: [a]
                        ~Expected: is <3>~     but: was <4> ; ~Expected: is <3>~     but: was null ; ~Expected: is "paid"~     but: was "new"
                        """),
                        rows("other JVM libraries", JVM_ERROR, """
                        org.spockframework.runtime.ConditionNotSatisfiedError: Condition not satisfied:~~idle < 4~|    |~5    false ; org.spockframework.runtime.ConditionNotSatisfiedError: Condition not satisfied:~~idle < 4~|    |~6    false ; org.spockframework.runtime.ConditionNotSatisfiedError: Condition not satisfied:~~total < 4~|     |~5     false
                        java.util.concurrent.TimeoutException: Timed out waiting for: leader, last seen FOLLOWER ; java.util.concurrent.TimeoutException: Timed out waiting for: leader, last seen CANDIDATE ; java.util.concurrent.TimeoutException: Timed out waiting for: payment
                        java.lang.AssertionError: node 3 did not become HEALTHY within 5 s ; java.lang.AssertionError: node 7 did not become HEALTHY within 9 s ; java.lang.AssertionError: node 3 did not become DEAD within 5 s
                        Wanted but not invoked:~mail.send(7) ; Wanted but not invoked:~mail.send(8) ; Wanted but not invoked:~mail.close()
                        java.lang.NullPointerException: Cannot invoke "Slot.id()" because "<local1>" is null ; java.lang.NullPointerException: Cannot invoke "Slot.id()" because "<local2>" is null ; java.lang.NullPointerException: Cannot invoke "Order.total()" because "<local1>" is null
                        org.awaitility.core.ConditionTimeoutException: Condition with alias 'leader' didn't complete within 5 seconds ; org.awaitility.core.ConditionTimeoutException: Condition with alias 'leader' didn't complete within 9 seconds ; org.awaitility.core.ConditionTimeoutException: Condition with alias 'empty queue' didn't complete within 5 seconds
                        org.awaitility.core.ConditionTimeoutException: Assertion condition expected: <3> but was: <1> within 5 seconds. ; org.awaitility.core.ConditionTimeoutException: Assertion condition expected: <3> but was: <2> within 5 seconds. ; org.awaitility.core.ConditionTimeoutException: Assertion condition expected: <PAID> but was: <NEW> within 5 seconds.
                        org.openqa.selenium.TimeoutException: Expected condition failed: waiting for visibility of element located by By.id: spinner (tried for 5 second(s)) ; org.openqa.selenium.TimeoutException: Expected condition failed: waiting for visibility of element located by By.id: spinner (tried for 9 second(s)) ; org.openqa.selenium.TimeoutException: Expected condition failed: waiting for visibility of element located by By.id: pay (tried for 5 second(s))
                        org.openqa.selenium.NoSuchElementException: no such element: Unable to locate element: {"selector":"#row-17"} ; org.openqa.selenium.NoSuchElementException: no such element: Unable to locate element: {"selector":"#row-52"} ; org.openqa.selenium.NoSuchElementException: no such element: Unable to locate element: {"selector":"#pay"}
                        """),
                        rows("pytest", PYTEST, """
                        assert len(idle) < 4~E       assert 4 < 4 ; assert len(idle) < 4  # flaky~E       assert 6 < 4 ; assert order.total == 90~E       assert 80 == 90
                        assert sent == got~E       assert 1 == 2 ; assert (~        sent == got~    )~E       assert 7 == 9 ; assert sent == kept~E       assert 1 == 2
                        assert name == 'a'~E       assert 'x' == 'a' ; assert name == "a"~E       assert None == 'a' ; assert name == 'b'~E       assert 'x' == 'b'
                        idle.get(timeout=1)~E       queue.Empty ; idle.get(timeout=30)~E       queue.Empty ; paid.get(timeout=1)~E       queue.Empty
                        ready.wait()~E       Failed: Timeout >1.0s ; ready.wait()~E       Failed: Timeout >5.0s ; paid.wait()~E       Failed: Timeout >1.0s
                        """),
                        rows("pytest --tb=short", PYTEST_SHORT, """
                        assert idle < 4~    ^^^^^^^^^^^^^^^~E   assert 4 < 4 ; assert idle < 4~E   assert 5 < 4 ; assert busy < 4~E   assert 4 < 4
                        assert {~E   assert {'idle': 6} == {'idle': 1} ; assert {~E   assert {'idle': 7} == {'idle': 1} ; assert {~E   assert {'total': 6} == {'total': 1}
                        assert (~E   assert 4 < 4 ; assert (~E   assert 5 < 4 ; assert (~E   assert 80 == 90
                        """),
                        rows("unittest", UNITTEST, """
                        self.assertEqual(4, idle)~AssertionError: 4 != 3 ; self.assertEqual(4, idle)~AssertionError: 4 != 2 ; self.assertEqual(4, busy)~AssertionError: 4 != 3
                        """),
                        rows("Jest", JS, """
                        Error: expect(received).toBe(expected)~~Expected: 4~Received: 3 ; Error: expect(received).toBe(expected)~~Expected: 4~Received: undefined ; Error: expect(received).toBe(expected)~~Expected: 90~Received: 80
                        Error: expect(received).toEqual(expected)~~- Expected  - 1~+ Received  + 1~~  Object {~-   "idle": 1,~+   "idle": 6,~  } ; Error: expect(received).toEqual(expected)~~Expected: {"idle": 1}~Received: undefined ; Error: expect(received).toEqual(expected)~~- Expected  - 1~+ Received  + 1~~  Object {~-   "total": 1,~+   "total": 6,~  }
                        Error: expect(received).toBeTruthy()~~Received: 0 ; Error: expect(received).toBeTruthy()~~Received: null ; Error: expect(received).not.toBeNull()~~Received: null
                        TestingLibraryElementError: Unable to find an element with the text: Saved. This could be ; TestingLibraryElementError: Unable to find an element with the text: Saved. This could be ; TestingLibraryElementError: Unable to find an element with the text: Paid. This could be
                        TypeError: Cannot read properties of null (reading 'id') ; TypeError: Cannot read properties of null (reading 'id') ; TypeError: Cannot read properties of null (reading 'total')
                        """),
                        rows("Vitest and Mocha", JS, """
                        AssertionError: expected 4 to be less than 4 ; AssertionError: expected 17 to be less than 4 ; AssertionError: expected 80 to be 90 // Object.is equality
                        AssertionError: expected { idle: 6 } to deeply equal { idle: 1 } ; AssertionError: expected null to deeply equal { idle: 2 } ; AssertionError: expected { total: 6 } to deeply equal { total: 1 }
                        AssertionError: expected 'new' to equal 'paid' ; AssertionError: expected undefined to equal 'paid' ; AssertionError: expected 'new' to equal 'sent'
                        AssertionError: expected [ 1 ] to have a length of 3 but got 1 ; AssertionError: expected [] to have a length of 3 but got +0 ; AssertionError: expected [ 1 ] to include 3
                        AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:~~3 !== 4 ; AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:~~2 !== 4 ; AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:~~80 !== 90
                        AssertionError: The expression evaluated to a falsy value:~~  assert.ok(idle) ; AssertionError: The expression evaluated to a falsy value:~~  assert.ok(idle) ; AssertionError: The expression evaluated to a falsy value:~~  assert.ok(paid)
                        """),
                        rows("Playwright", JS, """
                        TimeoutError: locator.click: Timeout 5000ms exceeded.~Call log:~  - waiting for getByTestId('spinner') ; TimeoutError: locator.click: Timeout 9000ms exceeded.~Call log:~  - waiting for getByTestId('spinner')~  - retrying click action ; TimeoutError: locator.click: Timeout 5000ms exceeded.~Call log:~  - waiting for getByRole('button', { name: 'Pay' })
                        Test timeout of 100ms exceeded.~~Error: locator.fill: Test timeout of 100ms exceeded.~Call log:~  - waiting for locator('#name') ; Test timeout of 900ms exceeded.~~Error: locator.fill: Target closed~Call log:~  - waiting for locator('#name') ; Test timeout of 100ms exceeded.~~Error: locator.fill: Test timeout of 100ms exceeded.~Call log:~  - waiting for locator('#card')
                        Error: expect(locator).toBeVisible() failed~~Locator: getByText('ann')~~> 3 |   await expect(user).toBeVisible()~    |   ^ ; Error: expect(locator).toBeVisible() failed~~Locator: getByText('bob')~~> 9 |   await expect(user).toBeVisible({ timeout: 9000 }) // slow~    |   ^ ; Error: expect(locator).toBeVisible() failed~~Locator: getByText('ann')~~> 3 |   await expect(buyer).toBeVisible()~    |   ^
                        """),
                        rows("Cypress", JS, """
                        AssertionError: Timed out retrying after 4000ms: Expected to find element: `#spinner`, but never found it. ; AssertionError: Timed out retrying after 9000ms: Expected to find element: `#spinner`, but never found it. ; AssertionError: Timed out retrying after 4000ms: Expected to find element: `#pay`, but never found it.
                        AssertionError: Timed out retrying after 4000ms: expected '<div#cart.open>' to be 'visible' ; AssertionError: Timed out retrying after 4000ms: expected '<div#cart>' to be 'visible' ; AssertionError: Timed out retrying after 4000ms: expected '<div#total>' to be 'visible'
                        CypressError: Timed out retrying after 5000ms: `cy.wait()` timed out waiting `5000ms` for the 1st request to the route: `users`. ; CypressError: Timed out retrying after 9000ms: `cy.wait()` timed out waiting `9000ms` for the 1st request to the route: `users`. ; CypressError: Timed out retrying after 5000ms: `cy.wait()` timed out waiting `5000ms` for the 1st request to the route: `pay`.
                        """),
                        rows("Go", GO, """
                        got 3, want 4 ; got 17, want 4 ; got 80, want 90
                        pool.Idle() = 3, want 4 ; pool.Idle() = 2, want 4 ; pool.Busy() = 3, want 4
                        got 3, want 4~    pool_test.go:1: stopping ; got 2, want 4 ; got 80, want 90~    pool_test.go:1: stopping
                        timed out waiting for "leader" ; timed out waiting for "leader" ; timed out waiting for "payment"
                        """),
                        rows("testify", TESTIFY, """
                        Not equal:~expected: 4~actual  : 3 ; Not equal:~expected: 4~actual  : 1 ; Not equal:~expected: 90~actual  : 80
                        "5" is not less than "4" ; "6" is not less than "4" ; "[a]" does not contain "b"
                        Should be true~Messages: pool idle ; Should be true~Messages: pool idle ; Should be true~Messages: order paid
                        """),
                        rows(".NET", DOT_NET, """
                        Expected: 4~But was:  3 ; Expected: 4~But was:  2 ; Expected: 90~But was:  80
                        Assert.That(idle, Is.EqualTo(n))~Expected: 4~But was:  3 ; Assert.That(idle, Is.EqualTo(n))~Expected: 5~But was:  2 ; Assert.That(busy, Is.EqualTo(n))~Expected: 4~But was:  3
                        Assert.True() Failure~Expected: True~Actual:   False ; Assert.True() Failure~Expected: True~Actual:   null ; Assert.NotNull() Failure: Value is null
                        Assert.AreEqual failed. Expected:<4>. Actual:<3>. ; Assert.AreEqual failed. Expected:<4>. Actual:<2>. ; Assert.AreEqual failed. Expected:<90>. Actual:<80>.
                        Expected pool.Idle to be 4, but found 3. ; Expected pool.Idle to be 4, but found 2. ; Expected pool.Busy to be 4, but found 3.
                        """),
                        rows("RSpec", RSPEC, """
                        expect(idle).to eq(n)~~  expected: 4~  got: 3 ; expect(idle).to eq(n) # flaky~~  expected: 5~  got: 2 ; expect(busy).to eq(n)~~  expected: 4~  got: 3
                        """),
                        rows("a message alone", "%s", """
                        AssertionError: assert 4 < 4 ; AssertionError: assert 5 < 4 ; AssertionError: assert 80 == 90
                        """))
                .flatMap(rows -> rows);
    }

    @ParameterizedTest(name = "{index}: {0}")
    @MethodSource("failures")
    void aBreakIsNotTheFlakeOfItsTest(String producer, String flake, String flakeAgain, String broken) {
        assertThat(key(TEST, flake.replace("LINE", "14")))
                .as("%s: %s", producer, flake)
                .isEqualTo(key(TEST, flakeAgain.replace("LINE", "31")))
                .isNotEqualTo(key(TEST, broken.replace("LINE", "14")));
    }

    @Test
    void pytestShowsWhichOfTwoEqualStatementsFailed() {
        String trace = """
                def drains():
                %s
                >       assert response.ok
                E       assert False

                tests/test_pool.py:9: AssertionError""";
        String first = key(TEST, trace.formatted("        response = get()"));
        String second = key(TEST, trace.formatted("        assert response.ok\n        response = pay()"));

        assertThat(first)
                .isEqualTo(key(TEST, trace.formatted("        # assert response.ok\n        assert pool")))
                .isNotEqualTo(second);
        assertThat(second)
                .isEqualTo(key(TEST, trace.formatted("\n        # paid\n        assert response.ok  # flaky")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            order 1 did not reach status 'ready' in time | order 2 did not reach status 'ready' in time | order 1 did not reach status 'paid' in time
            Timed out waiting for state OPEN, was NEW    | Timed out waiting for state OPEN, was BUSY   | Timed out waiting for state CLOSED, was NEW
            Timed out waiting for pod web-x7 to start    | Timed out waiting for pod web-kq to start    | Timed out waiting for volume web-x7 to start
            """)
    void aSharedWaitIsToldApartByItsTarget(String flake, String flakeAgain, String broken) {
        String trace = jvm("java.util.concurrent.TimeoutException: %s", "shop.Orders.waitForStatus", IN_TEST);

        assertThat(key(TEST, trace.formatted(flake)))
                .isEqualTo(key(TEST, trace.formatted(flakeAgain)))
                .isNotEqualTo(key(TEST, trace.formatted(broken)));
    }

    @Test
    void rspecMayQuoteSeveralLines() {
        String type = "RSpec::Expectations::ExpectationNotMetError";

        assertThat(key(TEST, type, RSPEC.formatted("\n  expect(idle).to eq(\n    4\n  )\n")))
                .isEqualTo(key(TEST, type, RSPEC.formatted("expect(idle).to eq(4)")))
                .isNotEqualTo(key(TEST, type, RSPEC.formatted("\n  expect(idle).to eq(\n    5\n  )\n")));
    }

    @Test
    void theCalledAssertionAndTheWayToItCount() {
        String error = "java.lang.AssertionError";
        String isTrue = "org.junit.Assert.assertTrue";

        assertThat(List.of(
                        key(TEST, jvm(error, "org.junit.Assert.fail", isTrue, IN_TEST)),
                        key(
                                TEST,
                                jvm(error, "org.junit.Assert.fail", isTrue, "org.junit.Assert.assertNotNull", IN_TEST)),
                        key(TEST, jvm(error, isTrue, "shop.PoolTest.check", IN_TEST)),
                        key(TEST, jvm(error, isTrue, "shop.PoolTest.check", "shop.PoolTest.refill", IN_TEST))))
                .doesNotHaveDuplicates();
    }

    @Test
    void aHelperInPythonIsToldApartByTheStatementThatCallsIt() {
        String trace = "tests/test_pool.py:9: in drains\n    same(%s, 4)\ntests/helpers.py:3: in same\n"
                + "    assert a == b\nE   assert 3 == 4";

        assertThat(key(TEST, trace.formatted("idle"))).isNotEqualTo(key(TEST, trace.formatted("busy")));
    }

    @Test
    void aWaitThatNamesItsConditionIsOneSymptomForAllTests() {
        String timeout = "java.util.concurrent.TimeoutException: Timed out waiting for condition";
        String leader = "shop.TestCluster.waitForLeader";

        assertThat(key(TEST, jvm(timeout, "shop.TestUtils.waitFor", leader, IN_TEST)))
                .isEqualTo(key(
                        "shop.CartTest#pays",
                        jvm(timeout, "shop.util.TestUtils.waitFor", leader, "shop.CartTest.pays")))
                .isNotEqualTo(
                        key(TEST, jvm(timeout, "shop.TestUtils.waitFor", "shop.TestCluster.waitForReplicas", IN_TEST)))
                .isNotEqualTo(key(TEST, jvm(timeout, "shop.TestUtils.waitFor", IN_TEST)));
    }

    @Test
    void aWaitForAnUnnamedConditionBelongsToItsCallerWhateverItIsCalled() {
        String timeout = "java.util.concurrent.TimeoutException: condition not met in 5 s";

        assertThat(key(TEST, jvm(timeout, "shop.Support.spin", IN_TEST)))
                .isNotEqualTo(key("shop.PoolTest#fills", jvm(timeout, "shop.Support.spin", "shop.PoolTest.fills")));
    }

    @Test
    void aTestThatRanOutOfTimeIsToldApartByWhatItWasBlockedOn() {
        String timeout = "org.junit.runners.model.TestTimedOutException: test timed out after 5 seconds";
        String park = "sun.misc.Unsafe.park";
        String running = key(TEST, jvm(timeout, "shop.Cart.add", IN_TEST));

        assertThat(key(TEST, jvm(timeout, park, "shop.Pool.acquire", "shop.Cart.pay", IN_TEST)))
                .isEqualTo(key(TEST, jvm(timeout, "java.lang.Object.wait", "shop.Bank.call", "shop.Cart.pay", IN_TEST)))
                .isNotEqualTo(key(TEST, jvm(timeout, park, "shop.Pool.close", IN_TEST)))
                .isNotEqualTo(running);
        assertThat(key(TEST, jvm(timeout, "java.lang.Thread.sleep", IN_TEST))).isEqualTo(running);
    }

    @Test
    void junit5ShowsWhatItInterrupted() {
        String timeout = jvm(
                "java.util.concurrent.TimeoutException: drains() timed out after 5 seconds",
                "java.util.ArrayList.forEach");
        String interrupted = "\tSuppressed: java.lang.InterruptedException";

        assertThat(key(TEST, timeout + jvm(interrupted, "java.lang.Object.wait", "shop.Pool.acquire", IN_TEST)))
                .isNotEqualTo(
                        key(TEST, timeout + jvm(interrupted, "java.lang.Object.wait", "shop.Pool.close", IN_TEST)));
    }

    @Test
    void howTheLastPollEndedDoesNotCount() {
        String wait = jvm("org.awaitility.core.ConditionTimeoutException: not fulfilled", IN_TEST);

        assertThat(key(TEST, wait + jvm("Caused by: java.io.IOException", "shop.Io.read")))
                .isEqualTo(key(TEST, wait))
                .isNotEqualTo(key("shop.PoolTest#fills", wait.replace("drains", "fills")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HTTP 503 after 12 ms              | HTTP 502 after 90 ms              | HTTP 404 after 12 ms
            500 Server Error for order 1      | 500 Server Error for order 2      | 501 Server Error for order 1
            job 7 ended with exit code 137    | job 9 ended with exit code 137    | job 7 ended with exit code 1
            UNAVAILABLE: call failed          | UNAVAILABLE: call failed          | NOT_FOUND: call failed
            connect ECONNRESET 10.0.0.1:80    | connect ECONNRESET 10.0.0.2:81    | connect EACCES 10.0.0.1:80
            query returned 412 rows           | query returned 530 rows           | query was cancelled
            """)
    void errorCodesTellTheExceptionsOfOnePlaceApart(String flake, String flakeAgain, String broken) {
        String trace = jvm("java.io.IOException: %s", "shop.Client.send");

        assertThat(key(TEST, trace.formatted(flake)))
                .isEqualTo(key("shop.CartTest#pays", trace.formatted(flakeAgain)))
                .isNotEqualTo(key(TEST, trace.formatted(broken)));
    }

    @Test
    void anAssertionWithoutATraceBelongsToItsTest() {
        String message = "basket total differs greatly from invoice";

        assertThat(key(TEST, "AssertionError", message))
                .isNotEqualTo(key("shop.CartTest#pays", "AssertionError", message));
    }

    @Test
    void theFirstAssertionToFailKeepsTheIdOfItsTestAndTheNextGetsAnother() {
        String first = key(TEST, JVM.formatted("expected: <4> but was: <3>").replace("LINE", "7"));
        String next = key(TEST, JVM.formatted("expected: <9> but was: <3>").replace("LINE", "7"));
        String id = IssueIds.of(first, taken -> false);

        assertThat(id).isEqualTo(IssueIds.of(next, taken -> false));
        assertThat(IssueIds.of(next, id::equals)).hasSize(8).doesNotStartWith(id);
    }
}
