import { Component, type ComponentChildren, type ComponentClass } from "preact";

/** A component that is drawn anew only when its props differ as JSON. `draw` may use no hook and no context. */
export function pure<Props extends object>(draw: (props: Props) => ComponentChildren): ComponentClass<Props> {
  return class extends Component<Props> {
    #drawn = JSON.stringify(this.props);

    override shouldComponentUpdate(next: Props): boolean {
      const before = this.#drawn;
      this.#drawn = JSON.stringify(next);
      return this.#drawn !== before;
    }

    render(): ComponentChildren {
      return draw(this.props);
    }
  };
}
