package io.fixdetect.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.model.Commit;
import io.fixdetect.model.Weakening;
import io.fixdetect.state.StateJson;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A build's commits: their count and, for each, lists of texts for its head, its paths, and each path's methods. The head
 * has the id, subject and author and, from store format 3 on, the body and the JSON of each weakening.
 */
public final class CommitBlobs {
    private CommitBlobs() {}

    public static byte[] encode(List<Commit> commits) {
        return Blobs.pack(out -> {
            out.writeInt(commits.size());
            for (Commit commit : commits) {
                BinaryFormat.writeTexts(
                        out,
                        Stream.concat(
                                        Stream.of(commit.id(), commit.subject(), commit.author(), commit.body()),
                                        commit.weakenings().stream()
                                                .map(found -> new String(StateJson.write(found), UTF_8)))
                                .toList());
                BinaryFormat.writeTexts(
                        out, commit.files().stream().map(Commit.File::path).toList());
                for (Commit.File file : commit.files()) {
                    BinaryFormat.writeTexts(out, file.methods());
                }
            }
        });
    }

    public static List<Commit> decode(byte[] blob) {
        return Blobs.unpack(blob, in -> {
            List<Commit> commits = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                List<String> head = BinaryFormat.readTexts(in);
                List<Commit.File> files = new ArrayList<>();
                for (String path : BinaryFormat.readTexts(in)) {
                    files.add(new Commit.File(path, BinaryFormat.readTexts(in)));
                }
                commits.add(new Commit(
                        head.get(0),
                        head.get(1),
                        head.get(2),
                        files,
                        head.stream().skip(3).findFirst().orElse(""),
                        head.stream()
                                .skip(4)
                                .map(json -> StateJson.read(json.getBytes(UTF_8), Weakening.class))
                                .toList()));
            }
            return commits;
        });
    }
}
