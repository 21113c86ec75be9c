<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Tree Name="Intruder">
    <Comment>Someone to chase, and to flee from. It wanders, and shoots whoever stays near.</Comment>
    <Variable Name="enemy" Type="Target"/>
    <Sensors>
      <Action Id="scan" Name="Scan" Type="FindEnemy" Into="enemy"/>
    </Sensors>
    <Selector Id="priorities" Name="Priorities" Reactive="true">
      <Sequence Id="fight" Name="Fight back" While="enemy != null &amp;&amp; distance(self, enemy) &lt; 4.5">
        <Wait Id="hesitate" Duration="0.7s"/>
        <Action Id="shoot" Type="Shoot" At="{enemy}" Damage="20"/>
      </Sequence>
      <Action Id="prowl" Name="Prowl" Type="Wander" Speed="1.5"/>
    </Selector>
  </Tree>
</Wits>
