<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Tree Name="Patrol">
    <Comment>It would think in every tick, so only the budget holds it back.</Comment>
    <Variable Name="foe" Type="Target"/>
    <Variable Name="sure" Type="Float"/>
    <Parallel>
      <Action Type="CountTurns"/>
      <Action Type="See" NoticeTime="0.5s" Every="0.2s"/>
      <Action Type="Hear"/>
      <Repeat>
        <Sequence>
          <AlwaysSucceed><Action Type="Recall" Into="{foe}" Confidence="{sure}"/></AlwaysSucceed>
          <AlwaysSucceed>
            <Sequence>
              <Action Type="Wander" Radius="24" Speed="{sure > 0.5 ? 4 : 2}"/>
              <Action Type="CountWalk"/>
            </Sequence>
          </AlwaysSucceed>
        </Sequence>
      </Repeat>
    </Parallel>
  </Tree>
</Wits>
