package dev.wits.workspace;

import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.ValueEdits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** An editor in a process of its own, which edits a project and then does as its first argument says. */
final class OtherEditor {
    static final String GUARD = "<Wits Version=\"1\">\n  <Tree Name=\"Guard\"/>\n</Wits>\n";
    static final Address TREE = Address.ofFile("guard.wits.xml").child(0);

    private OtherEditor() {}

    static List<String> command(String job, Path project, Path state) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:-UsePerfData",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                OtherEditor.class.getName(),
                job,
                project.toString(),
                state.toString());
    }

    public static void main(String[] arguments) throws IOException {
        Workspace workspace = Workspace.open(Path.of(arguments[1]));
        BackupKeeper backups = new BackupKeeper(
                Path.of(arguments[2]), workspace.location(), failure -> System.out.println("no backup"));
        if (arguments[0].equals("save")) {
            workspace.apply(ValueEdits.set(TREE, "Name", "Guard".repeat(10_000)));
            backups.keepSoon(workspace.unsaved());
            backups.flush();
            workspace.save().forEach(failure -> System.out.println(failure.message()));
            System.out.println("still edited: " + workspace.isDirty());
        } else if (arguments[0].equals("keep saving")) {
            for (int saves = 0; saves < 1000; saves++) {
                workspace.apply(ValueEdits.set(TREE, "Name", saves % 2 == 0 ? "Sentry" : "Guard"));
                workspace.save().forEach(failure -> System.out.println(failure.message()));
                System.out.println("saved");
            }
        } else {
            workspace.apply(ValueEdits.set(TREE, "Name", "Sentry"));
            backups.keepSoon(workspace.unsaved());
            backups.flush();
            System.out.println("edited");
            // Until it is killed, or the test's own process has gone.
            System.in.readAllBytes();
        }
    }
}
