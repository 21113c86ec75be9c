package dev.wits.workspace.scenario;

import dev.wits.level.model.LevelData;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.value.NameType;
import dev.wits.schema.text.Location;
import dev.wits.schema.text.Source;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.form.ProjectOutline;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The names that scenarios' levels give to markers, doors, regions and links. They are read when first needed, on any one thread. */
public final class LevelNames {
    private record Level(String scenario, String path, LevelSource source) {}

    /** A marker or a door, a region or a link in the level of a scenario. */
    public record Name(String scenario, String name, NameType type, Source file) {
        /** Returns where the level's file first has it in quotes, or else the file's start. */
        public Location location() {
            return file.at(file.text().indexOf('"' + name + '"') + 1);
        }
    }

    private final List<Level> levels;
    private final List<String> unread = new ArrayList<>();
    private @Nullable List<Name> names;

    private LevelNames(List<Level> levels) {
        this.levels = levels;
    }

    /** Takes the levels as they now are. A {@code .map} file has no names. */
    public static LevelNames of(Workspace workspace) {
        return new LevelNames(new ProjectOutline(workspace.documents())
                .definitions(Definitions.SCENARIO)
                .filter(LevelNames::isTiled)
                .map(scenario -> new Level(
                        scenario.value("Name"), scenario.value("Level"), new LevelFiles(workspace).of(scenario)))
                .toList());
    }

    private static boolean isTiled(Element scenario) {
        return scenario.value("Level").toLowerCase(Locale.ROOT).matches(".*\\.(tmx|tmj|json|xml)");
    }

    public List<Name> all() {
        if (names == null) {
            List<Name> found = new ArrayList<>();
            levels.forEach(level -> read(level, found));
            names = found.stream().distinct().toList();
        }
        return names;
    }

    /** Returns those of markers and doors, of regions or of links. */
    public List<String> named(NameType type) {
        return all().stream()
                .filter(name -> name.type() == type)
                .map(Name::name)
                .toList();
    }

    /** Returns the levels that cannot be read, and so may have any name. */
    public List<String> unread() {
        all();
        return unread;
    }

    private void read(Level level, List<Name> found) {
        try {
            LevelData plan = level.source().read().orElseThrow();
            Source file = level.source().file().orElseThrow().source();
            plan.markers()
                    .forEach(marker -> found.add(new Name(level.scenario(), marker.name(), NameType.MARKER, file)));
            plan.areas().forEach(area -> found.add(new Name(level.scenario(), area.name(), NameType.REGION, file)));
            plan.links().forEach(link -> found.add(new Name(level.scenario(), link.name(), NameType.LINK, file)));
        } catch (UnusableLevel reportedByLevelCheck) {
            unread.add(level.path());
        }
    }
}
