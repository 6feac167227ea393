package io.fixdetect.action.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.model.Build;
import io.fixdetect.symptom.text.Digests;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Where a service is, and how to log in there. Both can be secret, so it prints only its name. */
public final class Endpoint {
    private final String name;
    private final URI address;
    private final Map<String, String> headers = new HashMap<>();
    private final List<String> secrets = new ArrayList<>();
    private Duration betweenWrites = Duration.ZERO;
    private Duration afterRateLimit = Duration.ZERO;

    /**
     * A login in the address is sent as basic authentication.
     *
     * @param name starts a sentence
     * @throws IllegalArgumentException if it is no address
     */
    public Endpoint(String name, String url) {
        this.name = name;
        String plain = url.strip().replaceFirst("^(\\w+://)[^/?#]*@", "$1");
        if (!Build.isUrl(plain)
                || URI.create(plain).getHost() == null
                || URI.create(plain).getPort() > 65_535) {
            throw new IllegalArgumentException(name + " needs an http or https address");
        }
        address = URI.create(plain);
        if (!plain.equals(url.strip())) {
            String login = url.substring(url.indexOf("://") + 3).replaceFirst("^([^/?#]*)@(?s).*", "$1");
            try {
                basic(java.net.URLDecoder.decode(login.replace("+", "%2B"), UTF_8));
            } catch (IllegalArgumentException quotesTheLogin) {
                throw new IllegalArgumentException(name + " has a login in its address that is not percent-encoded");
            }
        }
    }

    public Endpoint header(String header, String value) {
        headers.put(header, value);
        return this;
    }

    public Endpoint bearer(String token) {
        // The client would refuse such a header with a message that quotes it.
        if (!token.strip().matches("[!-~]+")) {
            throw new IllegalArgumentException(
                    "the token for " + name + " is empty, or has a character that no token has");
        }
        secrets.add(token.strip());
        return header("Authorization", "Bearer " + token.strip());
    }

    /** Takes the user and the password with a colon between them. */
    public Endpoint basic(String login) {
        String encoded = Base64.getEncoder().encodeToString(login.getBytes(UTF_8));
        secrets.addAll(List.of(encoded, login.substring(login.indexOf(':') + 1)));
        return header("Authorization", "Basic " + encoded);
    }

    /** The pauses that the service asks for: between writes, and after a rate limit that names no time. */
    public Endpoint paced(Duration betweenWrites, Duration afterRateLimit) {
        this.betweenWrites = betweenWrites;
        this.afterRateLimit = afterRateLimit;
        return this;
    }

    /** Stands for the address in a store. */
    public String fingerprint() {
        return digest(address.toString());
    }

    /** A short name for some texts, which does not give them away. */
    public static String digest(String... texts) {
        return HexFormat.of().formatHex(Digests.of(texts), 0, 8);
    }

    /** The address with a path after it. */
    public URI at(String path) {
        return path.isEmpty() ? address : URI.create(address.toString().replaceFirst("/+$", "") + "/" + path);
    }

    boolean isSameServer(URI other) {
        return address.getScheme().equalsIgnoreCase(other.getScheme())
                && address.getHost().equalsIgnoreCase(other.getHost())
                && portOf(address) == portOf(other);
    }

    private static int portOf(URI uri) {
        return uri.getPort() >= 0 ? uri.getPort() : uri.getScheme().equalsIgnoreCase("https") ? 443 : 80;
    }

    /** An error may quote the request. */
    String withoutSecrets(String text) {
        String masked = text;
        for (String secret : secrets) {
            masked = secret.isEmpty() ? masked : masked.replace(secret, "***");
        }
        return masked;
    }

    Map<String, String> headers() {
        return headers;
    }

    Duration betweenWrites() {
        return betweenWrites;
    }

    Duration afterRateLimit() {
        return afterRateLimit;
    }

    @Override
    public String toString() {
        return name;
    }
}
