package io.fixdetect.symptom;

import static io.fixdetect.symptom.Failures.key;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.symptom.text.Masks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MasksTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            localhost:4001                       | 10.2.3.4:80
            [::1]:4001                           | [fe80::a:1]:80
            ip-172-31-5-2.ec2.internal           | agent7
            1b4e28ba-2fa1-11d2-883f-0016d3cca427 | abcdefab-abcd-4bcd-abcd-abcdefabcdef
            2024-01-05T10:15:30.120Z             | 2025-11-25T00:00:01+01:00
            Fri Dec 25 06:16:35 UTC 2026         | Mon Jan 4 16:00:00 CET 2027
            1 second                             | 250 ms
            shop.Pool@1b6d3586                   | shop.Pool@abcdef
            3f9a1c77                             | deadbeef
            Thread[main,5,main]                  | ForkJoinPool.commonPool-worker-3
            queue-x7k2p                          | queue-xkqzt
            /tmp/junit123/orders.db              | C:\\Users\\ci\\AppData\\Local\\Temp\\abc\\x.db
            /home/ann/ws/orders.db               | /var/lib/ci/orders.db
            'ann'                                | 'bob'
            """)
    void whatVariesDoesNotChangeTheKey(String one, String other) {
        assertThat(key("a.ATest#a", "IOException", "cannot reach " + one + " from the gateway"))
                .isEqualTo(key("a.ATest#a", "IOException", "cannot reach " + other + " from the gateway"));
    }

    @Test
    void coloursAreRemoved() {
        Symptom symptom = Failures.symptom("a#b", "\033[31mTypeError\033[39m: no \033[1msuch\033[22m pool");

        assertThat(symptom.type() + " " + symptom.message()).isEqualTo("TypeError no such pool");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Address already in use (Bind failed)",
                "GET /orders may fail over https",
                "shop.OrderService.toString"
            })
    void ordinaryTextStays(String message) {
        assertThat(Masks.apply(message)).isEqualTo(message);
    }
}
