<?xml version="1.0" encoding="UTF-8"?>
<Wits Version="1">
  <Project Name="Football"/>

  <Scenario Name="Practice" Level="football.map">
    <Comment Author="Design">The same play, again and again. How soon the defenders react decides whether anyone gets open.</Comment>
    <Entity Name="passer" Side="Blue" X="8" Y="13" Behavior="Passer" Mark="8, 13"/>
    <Entity Name="left" Side="Blue" X="10" Y="7" Behavior="Receiver" Mark="10, 7" Deep="34, 4" Across="26, 20"/>
    <Entity Name="right" Side="Blue" X="10" Y="19" Behavior="Receiver" Mark="10, 19" Deep="34, 22" Across="26, 6"/>
    <Entity Name="back-1" Side="Red" X="12" Y="7" Facing="180" Behavior="Defender" Mark="12, 7" Man="{entity('left')}"/>
    <Entity Name="back-2" Side="Red" X="12" Y="19" Facing="180" Behavior="Defender" Mark="12, 19" Man="{entity('right')}"/>
    <Entity Name="ball" X="8" Y="13" Behavior="Ball" Tags="prop" size="0.2"/>
    <Entity Name="referee" X="4" Y="3" Behavior="Referee" size="0"/>
  </Scenario>

  <Blackboard Name="Game">
    <Variable Name="live" Type="Bool" Scope="World"/>
    <Variable Name="holder" Type="Target" Scope="World"/>
    <Variable Name="landing" Type="Target" Scope="World"/>
    <Variable Name="called" Type="Target" Scope="Team">
      <Comment Author="Design">A team flag is a Team variable that holds whoever raised it. This one starts the play.</Comment>
    </Variable>
    <Variable Name="open" Type="Target" Scope="Team">
      <Comment Author="Design">Raised by a receiver who has lost the defender.</Comment>
    </Variable>
  </Blackboard>

  <Tree Name="Passer" Blackboard="Game">
    <Comment Author="Design">Calls the play and waits three seconds for a flag. The fallback is to run.</Comment>
    <Parameter Name="Mark" Type="Vector" Help="Where it lines up."/>
    <Choose Id="play-or-line-up" Name="Play or line up" Reactive="true">
      <Sequence Id="the-play" Name="The play" While="live">
        <Set Id="call-it" Name="Call it" Variable="called" Value="self"/>
        <Selector Id="pass-or-run" Name="Pass or run">
          <Sequence Id="pass" Name="Pass">
            <Timeout Id="three-seconds" Name="Three seconds" Duration="3s">
              <Retry Id="look-for-a-flag" Name="Look for a flag">
                <Condition Id="someone-is-open" Name="Someone is open" That="open != null"/>
              </Retry>
            </Timeout>
            <Set Id="lead-them" Name="Lead them" Variable="landing" Value="intercept(open, 18)"/>
            <Set Id="let-go" Name="Let go" Variable="holder" Value="null"/>
            <Log Id="say-pass" Name="Say pass" Message="Passes to {open.name}."/>
            <Wait Id="watch-it" Name="Watch it" Duration="5s"/>
          </Sequence>
          <Sequence Id="run" Name="Run">
            <Log Id="say-run" Name="Say run" Message="Nobody is open. Runs it."/>
            <Action Id="up-the-middle" Name="Up the middle" Type="MoveTo" To="{Mark + vector(9, 0)}" Speed="5"/>
          </Sequence>
        </Selector>
        <Set Id="it-is-over" Name="It is over" Variable="live" Value="false"/>
        <OnExit>
          <Set Id="lower-the-call" Name="Lower the call" Variable="called" Value="null"/>
          <Set Id="lower-the-flag" Name="Lower the flag" Variable="open" Value="null"/>
        </OnExit>
      </Sequence>
      <Run Id="line-up" Name="Line up" Behavior="LineUp" Mark="{Mark}" Way="1, 0"/>
    </Choose>
  </Tree>

  <Tree Name="Receiver" Blackboard="Game">
    <Comment Author="Design">Runs one of two routes when the play is called, and raises a flag once it is clear.</Comment>
    <Parameter Name="Mark" Type="Vector" Help="Where it lines up."/>
    <Parameter Name="Deep" Type="Vector"/>
    <Parameter Name="Across" Type="Vector"/>
    <Choose Id="play-or-line-up" Name="Play or line up" Reactive="true">
      <Action Id="go-for-the-ball" Name="Go for the ball" While="landing != null &amp;&amp; open == self" Type="MoveTo" To="{landing}" Speed="5"/>
      <Service Id="run-a-route" Name="Run a route" While="called != null">
        <Every>
          <Set Id="i-am-open" Name="I am open" When="open == null &amp;&amp; distance(self, Mark) > 7 &amp;&amp; headcount('Red', self, 2.5) == 0" Variable="open" Value="self"/>
        </Every>
        <Random Id="which" Name="Which">
          <Action Id="deep" Name="Deep" Type="MoveTo" To="{Deep}" Speed="5"/>
          <Action Id="across" Name="Across" Type="MoveTo" To="{Across}" Speed="5"/>
        </Random>
      </Service>
      <Run Id="line-up" Name="Line up" Behavior="LineUp" Mark="{Mark}" Way="1, 0"/>
    </Choose>
  </Tree>

  <Tree Name="Defender" Blackboard="Game">
    <Comment Author="Design">It cannot read the other team's flags, so it only reacts.</Comment>
    <Parameter Name="Mark" Type="Vector" Help="Where it lines up."/>
    <Parameter Name="Man" Type="Target" Help="Whom it covers."/>
    <Choose Id="play-or-line-up" Name="Play or line up" Reactive="true">
      <Sequence Id="cover" Name="Cover" While="live">
        <Wait Id="react" Name="React" Duration="0.2s..1.3s"/>
        <Repeat Id="stay-close" Name="Stay close">
          <Action Id="chase" Name="Chase" Type="MoveTo" To="{Man}" Speed="5.1" Within="1"/>
        </Repeat>
      </Sequence>
      <Run Id="line-up" Name="Line up" Behavior="LineUp" Mark="{Mark}" Way="-1, 0"/>
    </Choose>
  </Tree>

  <Tree Name="LineUp">
    <Comment Author="Design">Back to its mark, facing the other team.</Comment>
    <Parameter Name="Mark" Type="Vector"/>
    <Parameter Name="Way" Type="Vector"/>
    <Sequence Id="line-up" Name="Line up">
      <Action Id="walk" Name="Walk back" Type="MoveTo" To="{Mark}" Speed="6"/>
      <Action Id="turn" Name="Turn round" Type="LookAt" At="{Mark + Way}"/>
    </Sequence>
  </Tree>

  <Tree Name="Ball" Blackboard="Game">
    <Comment Author="Design">Stays with whoever holds it, and otherwise flies.</Comment>
    <Choose Id="held-or-thrown" Name="Held or thrown" Reactive="true">
      <Action Id="be-carried" Name="Be carried" While="holder != null" Type="MoveTo" To="{holder}" Speed="18" Within="0.5"/>
      <Sequence Id="fly" Name="Fly" When="live">
        <Action Id="through-the-air" Name="Through the air" Type="MoveTo" To="{landing}" Speed="18"/>
        <Choose Id="who-is-there" Name="Who is there">
          <Log Id="caught" Name="Caught" When="headcount('Blue', self, 1.5) > 0" Message="Caught."/>
          <Log Id="dropped" Name="Dropped" Message="Incomplete."/>
        </Choose>
        <Set Id="it-is-over" Name="It is over" Variable="live" Value="false"/>
      </Sequence>
    </Choose>
  </Tree>

  <Tree Name="Referee" Blackboard="Game">
    <Comment Author="Design">Gives everyone time to line up between plays.</Comment>
    <Sequence Id="one-down" Name="One down">
      <Set Id="fetch-the-ball" Name="Fetch the ball" Variable="holder" Value="entity('passer')"/>
      <Set Id="clear-the-pass" Name="Clear the pass" Variable="landing" Value="null"/>
      <Wait Id="let-them-line-up" Name="Let them line up" Duration="5s"/>
      <Set Id="whistle" Name="Whistle" Variable="live" Value="true"/>
      <Retry Id="until-it-is-over" Name="Until it is over">
        <Condition Id="over" Name="Over" That="!live"/>
      </Retry>
    </Sequence>
  </Tree>
</Wits>
