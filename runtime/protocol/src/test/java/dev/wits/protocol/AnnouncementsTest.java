package dev.wits.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class AnnouncementsTest {
    private final Announcement game = Announcement.ofThisProcess("Outpost", "127.0.0.1", 4000, "secret");

    @TempDir
    Path state;

    @Test
    void aGameIsListedAndFoundByPidUntilItWithdraws() throws IOException {
        Announcements announcements = Announcements.in(state);
        assertThat(announcements.list()).isEmpty();
        announcements.publish(game);
        assertThat(announcements.list()).containsExactly(game);
        assertThat(announcements.find(game.pid())).contains(game);
        assertThat(announcements.find(Integer.MAX_VALUE)).isEmpty();
        announcements.withdraw(game);
        assertThat(announcements.list()).isEmpty();
    }

    @Test
    void aGameIsFoundByThePidOfItsLauncher() throws IOException {
        Announcements.in(state).publish(game);
        long launcher = ProcessHandle.current().parent().orElseThrow().pid();
        assertThat(Announcements.in(state).find(launcher)).contains(game);
    }

    @Test
    void deadGamesReusedPidsAndForeignFilesAreIgnored() throws IOException {
        Announcements announcements = Announcements.in(state);
        announcements.publish(new Announcement(1, "Dead", Integer.MAX_VALUE, game.started(), "127.0.0.1", 1, "t"));
        announcements.publish(new Announcement(1, "Earlier", game.pid(), 1_000_000, "127.0.0.1", 2, "t"));
        Files.writeString(state.resolve("games/broken.json"), "{\"game\":");
        Files.writeString(state.resolve("games/null.json"), "null");
        announcements.publish(game);
        assertThat(announcements.list()).containsExactly(game);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyTheOwnerCanReadTheToken() throws IOException {
        Announcements.in(state).publish(game);
        Path file = state.resolve("games/" + game.pid() + "-4000.json");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        assertThat(game.toString()).doesNotContain("secret");
    }

    @Test
    void aSystemPropertyMovesTheStateFolder() {
        System.setProperty("wits.state.dir", state.toString());
        try {
            assertThat(Announcements.stateFolder()).isEqualTo(state);
        } finally {
            System.clearProperty("wits.state.dir");
        }
    }
}
