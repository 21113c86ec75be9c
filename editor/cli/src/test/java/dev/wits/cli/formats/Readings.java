package dev.wits.cli.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.diagram.paint.ColorTheme;
import dev.wits.diagram.picture.DiagramImage;
import dev.wits.importers.Imported;
import dev.wits.importers.Importer;
import dev.wits.level.LevelReader;
import dev.wits.level.mesh.MeshReader;
import dev.wits.level.model.LevelException;
import dev.wits.protocol.BadMessage;
import dev.wits.protocol.MessageCodec;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.history.Recording;
import dev.wits.protocol.why.Why;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.Simulation;
import dev.wits.schema.interchange.SourceBundleReader;
import dev.wits.schema.project.Project;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import dev.wits.testkit.TestRunner;
import dev.wits.world.grid.NavGrid;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** Does with an input what users do, and catches only the refusals that the manual promises. */
final class Readings {
    private static final Document NO_PALETTE = Document.of("(no palette)", "<Wits/>");
    private static final String AROUND_AN_EXPRESSION = """
            <Wits><Enum Name="Mood" Values="Calm, Angry"/><Tree Name="Main">
              <Variable Name="wood" Type="Int"/><Variable Name="energy" Type="Float"/><Variable Name="lit" Type="Bool"/>
              <Variable Name="friend" Type="Target"/><Variable Name="home" Type="Vector"/>
              <Variable Name="word" Type="String"/><Variable Name="tally" Type="Int[]" Default="1"/>
              <Log Message="{%s}"/>
            </Tree></Wits>
            """;

    private Readings() {}

    /** It is loaded when it is first needed. */
    private static final class Kept {
        static final Library CAMP = Camp.load(Camp.file("version-1/camp.wits.xml"));
    }

    static boolean expression(byte[] input) {
        String text = new String(input, UTF_8)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace("\"", "&quot;");
        return runs(AROUND_AN_EXPRESSION.formatted(text).getBytes(UTF_8));
    }

    static boolean behaviors(byte[] input) {
        List<Document> files = ProjectFiles.read("camp", new ByteArrayInputStream(input));
        Document file = files.isEmpty() ? NO_PALETTE : files.get(0);
        if (file.root().isPresent() && !SourceBundleReader.recognises(input)) {
            assertThat(file.bytes()).as("saved as it was read").isEqualTo(input);
        }
        Project project = Project.check(files, NO_PALETTE);
        assertThat(project.problems()).allMatch(problem -> problem.line() >= 1 && problem.column() >= 1);
        // The editor draws a file that has errors, too.
        project.declarations()
                .behaviors()
                .forEach(behavior -> DiagramImage.of(behavior.element(), project.declarations())
                        .ifPresent(picture -> picture.bytes(DiagramImage.Format.SVG, ColorTheme.DARK)));
        if (project.hasErrors()) {
            return false;
        }
        assertThat(TestRunner.run(project, name -> true))
                .allMatch(verdict -> verdict.toString().matches("(?s)(PASS|FAIL) .*"));
        return runs(input);
    }

    private static boolean runs(byte[] file) {
        try {
            Library library = Camp.load(file);
            Simulation simulation = Camp.empty(library);
            library.behaviors().forEach(name -> simulation.spawn(name, Camp.bodyOf(0, name)));
            Camp.play(simulation, 10);
            assertThat(Camp.empty(library).restore(simulation.save(), Camp::bodyOf))
                    .as("lost by a save")
                    .isEmpty();
            return true;
        } catch (LoadException refused) {
            return false;
        }
    }

    static boolean imported(byte[] input) {
        Imported imported = Importer.translate("no such folder/input", input, "", List.of());
        return imported.text().isPresent();
    }

    static boolean level(byte[] input) {
        try {
            return new NavGrid(LevelReader.read(LevelReader.sourceOf(Path.of("yard"), input), file -> input))
                    .hasEdges();
        } catch (LevelException refused) {
            return false;
        }
    }

    static boolean mesh(byte[] input) {
        try {
            return MeshReader.read(Path.of("yard"), input, file -> input).triangleCount() > 0;
        } catch (LevelException refused) {
            assertThat(refused.finding().toString()).matches("(?s)yard:\\d+:\\d+: error: .*");
            return false;
        }
    }

    static boolean save(byte[] contents) throws IOException {
        byte[] save = zipped(contents);
        Simulation whole = Camp.empty(Kept.CAMP);
        Simulation single = Camp.empty(Kept.CAMP);
        boolean taken = restores(single, () -> single.restore(save, single.add(Camp.bodyOf(0, "ann"))));
        assertThat(taken || single.agents().isEmpty())
                .as("a refused save leaves no agent")
                .isTrue();
        return taken || restores(whole, () -> whole.restore(save, Camp::bodyOf));
    }

    private static boolean restores(Simulation simulation, Runnable restore) {
        try {
            restore.run();
        } catch (IllegalArgumentException refused) {
            assertThat(refused).hasMessageContaining("save");
            return false;
        }
        Camp.play(simulation, 20);
        simulation.save();
        return true;
    }

    static boolean recording(byte[] contents) throws IOException {
        Path file = Files.write(Files.createTempFile("fuzz", Recording.EXTENSION), zipped(contents));
        Recording recording;
        try {
            recording = Recording.read(file);
        } catch (IOException refused) {
            return false;
        } finally {
            Files.delete(file);
        }
        GameHistory history = recording.history();
        askAboutAll(history.at(history.firstTick() + 3));
        askAboutAll(history.latest());
        return recording.damage().isEmpty();
    }

    private static void askAboutAll(GameSnapshot snapshot) {
        var index = snapshot.version().index();
        for (long agent : snapshot.minds().keySet()) {
            index.all().forEach(element -> Why.ask(snapshot, agent, index.keyOf(element)));
        }
    }

    static boolean message(byte[] input) throws IOException {
        byte[] line = Arrays.copyOf(input, input.length + 1);
        line[input.length] = '\n';
        boolean request = passes(MessageCodec.REQUESTS, line);
        return passes(MessageCodec.REPORTS, line) || request;
    }

    private static <M> boolean passes(MessageCodec<M> wire, byte[] line) throws IOException {
        try {
            M message = wire.read(new ByteArrayInputStream(line)).orElse(null);
            if (message != null) {
                wire.write(OutputStream.nullOutputStream(), message);
            }
            return message != null;
        } catch (BadMessage | EOFException refused) {
            return false;
        }
    }

    private static byte[] zipped(byte[] contents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(contents);
        }
        return bytes.toByteArray();
    }
}
