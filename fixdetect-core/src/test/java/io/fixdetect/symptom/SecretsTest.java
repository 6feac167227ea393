package io.fixdetect.symptom;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.secrets.Secrets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    private static final String SECRET = "hunter" + "2xyz";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "password=%s",
                "jdbc:x://db?user=a&password=%s&ssl=true",
                "Server=db;Pwd=%s;Pooling=true",
                "Config(apiKey=%s, retries=3)",
                "Config(secret=%s)",
                "AWS_SECRET_ACCESS_KEY = %s",
                "{\"client_secret\": \"%s and more\", \"a\": 1}",
                "{\\\"token\\\":\\\"%s\\\"}",
                "{'password': '%s'}",
                "db:\n  password: %s and more\n  user: a",
                "rejected the token: %s",
                "X-Api-Key: %s",
                "Authorization: Basic %s",
                "Authorization: %s",
                "sent Bearer %s twice",
                "https://ann:%s@example.com/a",
                "login --password %s --user a",
                "<password>%s</password>",
                "DB_PASS=%s make",
                "curl -u admin:%s host",
                "password ==> expected: <%s> but was: <***>",
                "password expected:<***> but was:<%s>",
            })
    void masksOnlyTheSecret(String form) {
        assertThat(Secrets.mask(form.replace("%s", SECRET))).isEqualTo(form.replaceFirst("%s( and more)?", "***"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"ghp_", "github_pat_", "glpat-", "xoxb-", "AIza", "npm_", "sk_live_", "eyJhbGciOiJI.eyJzdWIi."})
    void masksWellKnownTokens(String prefix) {
        assertThat(Secrets.mask("sent " + prefix + "a1B2".repeat(9) + " twice")).isEqualTo("sent *** twice");
    }

    @Test
    void masksAwsKeyIds() {
        assertThat(Secrets.mask("as " + "AKIA" + "A1B2".repeat(4))).isEqualTo("as ***");
    }

    @Test
    void masksPrivateKeysEvenIfCutOff() {
        String begin = "-----BEGIN RSA " + "PRIVATE KEY-----";
        String body = ("\n" + "Ab1+".repeat(16)).repeat(3);

        assertThat(Secrets.mask(begin + body + "\nAb==\n-----END RSA")).isEqualTo(begin + "***-----END RSA");
        assertThat(Secrets.mask(begin + body + "\n\tat a.B.c(B.java:1)"))
                .isEqualTo(begin + "***\n\tat a.B.c(B.java:1)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Unexpected token: }",
                "Unexpected token: 'else'",
                "Invalid password: too short",
                "shop.TokenException: token expired",
                "shop.Auth$InvalidToken: session is over",
                "\tat shop.Secret.token(Secret.java:12)",
                "assert token == expected",
                "password=null",
                "http://localhost:8080/users/ann@example.com",
            })
    void leavesOrdinaryTextAlone(String text) {
        assertThat(Secrets.mask(text)).isEqualTo(text);
    }

    @Test
    void neitherAFailureNorItsSymptomShowsASecret() {
        String text = "login rejected for password=" + SECRET;
        Failure failure = new Failure(text, text, text);

        assertThat(Secrets.mask(failure) + " " + Symptoms.of(new TestId("a#b"), failure))
                .doesNotContain("hunter");
    }
}
