package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.workspace.compare.Git;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A real git repository. */
public record Repository(Path folder) {
    /** Returns whether the command succeeded. */
    public boolean git(String... arguments) throws IOException {
        String[] settings = {
            "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"
        };
        return new Git(folder)
                .run(Stream.concat(Stream.of(settings), Stream.of(arguments)).toArray(String[]::new))
                .isPresent();
    }

    public void commit() throws IOException {
        assertThat(git("add", ".") && git("commit", "-m", "Work")).isTrue();
    }
}
