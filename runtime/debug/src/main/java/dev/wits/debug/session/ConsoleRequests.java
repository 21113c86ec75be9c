package dev.wits.debug.session;

import dev.wits.debug.net.Connection;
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

/** Answers the requests that read or change the followed agent. Nothing that they cause reaches the game's code. */
record ConsoleRequests(Reporter reporter, Connection connection, BackgroundWork background) {

    private interface Work {
        String run() throws BadValue;
    }

    void answer(Request request, @Nullable Stop stop) {
        if (request instanceof Request.Evaluate wanted) {
            console(wanted.id(), stop).ifPresent(console -> evaluate(wanted, console));
        } else if (request instanceof Request.SetVariable wanted) {
            console(wanted.id(), stop)
                    .ifPresent(console -> reply(wanted.id(), () -> console.set(wanted.variable(), wanted.value())));
        } else if (request instanceof Request.SendEvent wanted) {
            console(wanted.id(), stop)
                    .ifPresent(console -> reply(wanted.id(), () -> console.send(wanted.event(), wanted.data())));
        }
    }

    private Optional<Console> console(long id, @Nullable Stop stop) {
        LiveAgent agent = reporter.followed();
        if (agent == null) {
            refuse(id, "no agent is followed; choose one");
            return Optional.empty();
        }
        NodeSite site = stop != null && agent.equals(stop.agent()) ? stop.site() : null;
        return Optional.of(
                new Console(agent, site == null ? agent.program().frame().top() : site, reporter));
    }

    private void evaluate(Request.Evaluate wanted, Console console) {
        try {
            accept(wanted.id(), console.print(wanted.code()));
        } catch (BadValue notExpression) {
            if (notExpression.reason() instanceof FindingCause.DecimalComma) {
                refuse(wanted.id(), notExpression.problem());
                return;
            }
            background.start(
                    () -> {
                        Supplier<String> script = console.compile(wanted.code(), notExpression);
                        return () -> reply(wanted.id(), script::get);
                    },
                    thrown -> refuse(wanted.id(), Reports.explain(thrown)));
        } catch (RuntimeException fault) {
            refuse(wanted.id(), Reports.explain(fault));
        }
    }

    private void reply(long id, Work work) {
        try {
            accept(id, work.run());
        } catch (BadValue wrong) {
            refuse(id, wrong.problem());
        } catch (RuntimeException fault) {
            refuse(id, Reports.explain(fault));
        }
    }

    private void accept(long id, String text) {
        if (connection.hasCaughtUp()) {
            reporter.sendFrame();
        }
        connection.send(new Report.Answer(id, true, text));
    }

    private void refuse(long id, String why) {
        connection.send(new Report.Answer(id, false, why));
    }
}
