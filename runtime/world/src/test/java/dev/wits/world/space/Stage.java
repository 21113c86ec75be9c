package dev.wits.world.space;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.world.Kit;
import dev.wits.world.Level;
import dev.wits.world.body.Spot;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;

/** A game in some axes, whose test is written in metres with z up. Its action Note records a place and a number. */
final class Stage {
    final Axes axes;
    final Kit kit;
    final Library library;
    final Simulation simulation;
    final List<Note> notes = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();

    /** Its place is null, or in the test's own metres. */
    record Note(String text, Spot place, double number) {}

    /** Takes definitions in which {@link Axes#spell} puts the lengths and places. */
    Stage(Axes axes, Level level, String definitions) {
        this.axes = axes;
        String file = "<Wits>" + axes.project() + axes.spell(definitions) + "</Wits>";
        kit = new Kit(level);
        library = Kit.addTo(Library.builder())
                .action("Note", node -> {
                    StringValue text = node.instant().text("Text", "");
                    TargetValue at = node.target("At");
                    FloatValue number = node.number("Number", 0);
                    return agent -> {
                        Target place = at.get(agent);
                        Spot spot = place == null ? null : axes.plain(place);
                        notes.add(new Note(text.get(agent), spot, number.get(agent)));
                        return Status.SUCCESS;
                    };
                })
                .load("stage.wits.xml", new ByteArrayInputStream(file.getBytes(UTF_8)))
                .build();
        simulation = library.simulate(kit, 7);
        simulation.onFault(fault -> faults.add(fault.message()));
    }

    Figure add(String name, String side, double x, double y, double z) {
        Figure figure = new Figure(axes, name, side, new Spot(x, y, z));
        simulation.add(figure);
        return figure;
    }

    void play(int ticks) {
        for (int i = 0; i < ticks; i++) {
            kit.tick(simulation, 0.1);
        }
        assertThat(faults).isEmpty();
    }

    Note latest() {
        return notes.get(notes.size() - 1);
    }
}
