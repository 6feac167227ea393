package io.fixdetect.store.jdbc;

import io.fixdetect.history.Wire;
import io.fixdetect.model.Commit;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** A build's commits: their count and, for each, lists of texts for its id, subject and author, its paths, and each path's methods. */
final class CommitBlobs {
    private CommitBlobs() {}

    static byte[] encode(List<Commit> commits) throws SQLException {
        return Blobs.pack(out -> {
            out.writeInt(commits.size());
            for (Commit commit : commits) {
                Wire.writeTexts(out, List.of(commit.id(), commit.subject(), commit.author()));
                Wire.writeTexts(
                        out, commit.files().stream().map(Commit.File::path).toList());
                for (Commit.File file : commit.files()) {
                    Wire.writeTexts(out, file.methods());
                }
            }
        });
    }

    static List<Commit> decode(byte[] blob) throws SQLException {
        return Blobs.unpack(blob, in -> {
            List<Commit> commits = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                List<String> head = Wire.readTexts(in);
                List<Commit.File> files = new ArrayList<>();
                for (String path : Wire.readTexts(in)) {
                    files.add(new Commit.File(path, Wire.readTexts(in)));
                }
                commits.add(new Commit(head.get(0), head.get(1), head.get(2), files));
            }
            return commits;
        });
    }
}
