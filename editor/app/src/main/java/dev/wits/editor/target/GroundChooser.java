package dev.wits.editor.target;

import dev.wits.editor.canvas.LatestResultWorker;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.theme.Chooser;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.Definitions;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.scenario.LevelFiles;
import dev.wits.workspace.scenario.LevelSource;
import dev.wits.workspace.scenario.UnusableLevel;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Chooses where a target is tried: on empty ground, or in a scenario as one of its entities. It reads the level. */
final class GroundChooser extends HBox {

    private final EditorSession session;
    private final Runnable levelRead;
    private final LatestResultWorker reader = new LatestResultWorker();
    private final Chooser<String> scenarios;
    private final Chooser<String> agents;
    private final Label as = Widgets.unshrinkable(Widgets.label("as", "muted"));

    /** The name of the chosen one, or "" for empty ground. */
    private String scenario = "";

    private String agent = "";
    private @Nullable LevelSource asked;
    private @Nullable Reading reading;

    /** @param trouble why the level could not be read, or "" */
    private record Reading(LevelSource source, MapLevel level, String trouble) {
        static Reading of(LevelSource source) {
            try {
                return new Reading(source, MapLevel.read(source), "");
            } catch (UnusableLevel bad) {
                return new Reading(source, MapLevel.OPEN, String.valueOf(bad.getMessage()));
            }
        }
    }

    GroundChooser(EditorSession session, Runnable chosen, Runnable levelRead) {
        this.session = session;
        this.levelRead = levelRead;
        scenarios = new Chooser<>("map-scenario", name -> name.isEmpty() ? "Empty ground" : name, name -> {
            scenario = name;
            agent = "";
            chosen.run();
        });
        agents = new Chooser<>("map-agent", name -> name, name -> {
            agent = name;
            chosen.run();
        });
        scenarios.setAccessibleText("Where to try it");
        agents.setAccessibleText("Who picks");
        getStyleClass().addAll("world-bar", "ground-chooser");
        getChildren().addAll(Widgets.unshrinkable(Widgets.label("On", "muted")), scenarios, as, agents);
    }

    /** Offers the scenarios as they now are, and returns the chosen one. Its level is open until it has been read. */
    Optional<ScenarioGround> refresh(Element target) {
        List<Element> all = session.outline().definitions(Definitions.SCENARIO).toList();
        Optional<ScenarioGround> ground = all.stream()
                .filter(each -> !scenario.isEmpty() && each.value("Name").equals(scenario))
                .findFirst()
                .map(this::groundOf);
        if (ground.isEmpty()) {
            scenario = "";
            asked = null;
        }
        List<String> names = ground.stream()
                .flatMap(each -> each.entities().stream())
                .map(entity -> entity.value("Name"))
                .toList();
        if (ground.isPresent() && !names.contains(agent)) {
            agent = ground.get().userOf(NodeIds.definitionOf(target), session.outline());
        }
        scenarios.offer(
                Stream.concat(Stream.of(""), all.stream().map(each -> each.value("Name")))
                        .distinct()
                        .toList(),
                scenario);
        agents.offer(names, agent);
        Widgets.setShown(this, !all.isEmpty());
        Widgets.setShown(as, !names.isEmpty());
        Widgets.setShown(agents, !names.isEmpty());
        return ground;
    }

    private ScenarioGround groundOf(Element chosen) {
        LevelSource source = new LevelFiles(session.workspace()).of(chosen);
        if (!source.equals(asked)) {
            asked = source;
            reader.run(() -> Reading.of(source), read -> {
                reading = read;
                levelRead.run();
            });
        }
        return new ScenarioGround(chosen, current().map(Reading::level).orElse(MapLevel.OPEN), source.space());
    }

    private Optional<Reading> current() {
        return Optional.ofNullable(reading).filter(read -> read.source().equals(asked));
    }

    String agent() {
        return agent;
    }

    /** Says why a preview would not be true to the chosen level, or returns "". */
    String obstacle() {
        return asked == null ? "" : current().map(Reading::trouble).orElse("Reading the level…");
    }
}
