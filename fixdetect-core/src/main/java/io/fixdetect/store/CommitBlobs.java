package io.fixdetect.store;

import io.fixdetect.model.Commit;
import java.util.ArrayList;
import java.util.List;

/** A build's commits: their count and, for each, lists of texts for its id, subject and author, its paths, and each path's methods. */
public final class CommitBlobs {
    private CommitBlobs() {}

    public static byte[] encode(List<Commit> commits) {
        return Blobs.pack(out -> {
            out.writeInt(commits.size());
            for (Commit commit : commits) {
                BinaryFormat.writeTexts(out, List.of(commit.id(), commit.subject(), commit.author()));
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
                commits.add(new Commit(head.get(0), head.get(1), head.get(2), files));
            }
            return commits;
        });
    }
}
