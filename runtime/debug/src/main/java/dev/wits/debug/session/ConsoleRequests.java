package dev.wits.debug.session;

import dev.wits.debug.watch.Reporter;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Reports;
import dev.wits.schema.text.FindingCause;
import dev.wits.schema.value.BadValue;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers the requests that read or change the followed agent.  Nothing that they throw reaches the game's code. */
record ConsoleRequests(Reporter reporter, TouchLog log, WorldRequests world, BackgroundWork background) {

    private interface Work {
        String run() throws BadValue;
    }

    void answer(Request request, @Nullable Stop stop) {
        if (request instanceof Request.Evaluate wanted) {
            console(wanted.id(), stop).ifPresent(console -> evaluate(wanted, console));
        } else if (request instanceof Request.SetVariable wanted) {
            console(wanted.id(), stop).ifPresent(console -> reply(wanted.id(), () -> set(wanted, console)));
        } else if (request instanceof Request.SendEvent wanted) {
            console(wanted.id(), stop).ifPresent(console -> reply(wanted.id(), () -> send(wanted, console)));
        }
    }

    private String set(Request.SetVariable wanted, Console console) throws BadValue {
        Console.Change change = console.set(wanted.variable(), wanted.value(), world);
        log.add(
                Report.Touched.Kind.SET,
                change.entity(),
                "Set " + change.entity().name() + "'s " + change.name() + " to " + change.value() + ".");
        return change.value();
    }

    private String send(Request.SendEvent wanted, Console console) throws BadValue {
        String text = console.send(wanted.event(), wanted.data());
        log.add(Report.Touched.Kind.EVENT, console.entity(), text);
        return text;
    }

    private Optional<Console> console(long id, @Nullable Stop stop) {
        LiveAgent agent = reporter.followed();
        if (agent == null) {
            log.refuse(id, "no agent is followed; choose one");
            return Optional.empty();
        }
        NodeSite site = stop != null && agent.equals(stop.agent()) ? stop.site() : null;
        return Optional.of(
                new Console(agent, site == null ? agent.program().frame().top() : site, reporter));
    }

    private void evaluate(Request.Evaluate wanted, Console console) {
        try {
            log.accept(wanted.id(), console.print(wanted.code()));
        } catch (BadValue notExpression) {
            if (notExpression.reason() instanceof FindingCause.DecimalComma) {
                log.refuse(wanted.id(), notExpression.problem());
                return;
            }
            background.start(
                    () -> {
                        Supplier<String> script = console.compile(wanted.code(), notExpression);
                        return () -> reply(wanted.id(), script::get);
                    },
                    thrown -> log.refuse(wanted.id(), Reports.explain(thrown)));
        } catch (RuntimeException fault) {
            log.refuse(wanted.id(), Reports.explain(fault));
        }
    }

    private void reply(long id, Work work) {
        try {
            log.accept(id, work.run());
        } catch (BadValue wrong) {
            log.refuse(id, wrong.problem());
        } catch (RuntimeException fault) {
            log.refuse(id, Reports.explain(fault));
        }
    }
}
