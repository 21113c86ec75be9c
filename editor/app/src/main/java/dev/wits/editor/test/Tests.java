package dev.wits.editor.test;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.Definitions;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.test.NewTest;
import java.util.Optional;

/** Gives a window the page of a test, the list of tests, and the commands that make and run them. */
public final class Tests {
    private Tests() {}

    public static void install(Workbench bench) {
        TestRuns runs = new TestRuns(bench.session());
        bench.theme().addStyles(Tests.class, "test.css");
        bench.navigator().register(Definitions.TEST, test -> new TestPage(test, bench, runs));
        runs.watch(() -> bench.page(TestPage.class).ifPresent(TestPage::showResults));
        TestList list = new TestList(bench, runs);
        Command runAll = new Command("Run tests", "Shortcut+T", () -> {
            list.bringForward();
            runs.run(test -> true);
        });
        Command stop = new Command("Stop tests", "", runs::isRunning, runs::stop);
        Command coverage = new CoverageTints(bench, runs).install();
        list.offer(runAll, coverage, stop);
        bench.add(Slot.NEW, new Command("New test…", "", () -> create(bench)));
        bench.add(Slot.TESTS, runAll);
        bench.commandsOn(TestPage.class, Slot.TESTS).add("Run this test", "Shortcut+Shift+R", TestPage::run);
        bench.add(Slot.TESTS, coverage, stop);
    }

    /** Runs the test whose page is in front, if one is. */
    public static void runInFront(Workbench bench) {
        bench.page(TestPage.class).ifPresent(TestPage::run);
    }

    private static void create(Workbench bench) {
        EditorSession session = bench.session();
        Optional<Element> front = session.selectedDefinition();
        bench.askNewName("What should be so? Name the test after it, as in \"flees when hurt\".")
                .flatMap(name -> session.apply(NewTest.named(name, front, session.workspace())))
                .ifPresent(bench.navigator()::open);
    }
}
